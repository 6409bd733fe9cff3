/** A player's data as backup and sync see it: texts under keys, whatever table they come from. */
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import stringify from "fast-json-stable-stringify";

export const KINDS = [
  "savedBuilds",
  "lastBuilds",
  "polarities",
  "inventory",
  "items",
  "loadouts",
  "rivens",
  "rivenHistory",
  "simulator",
  "reminders",
  "ticks",
  "tasks",
  "songs",
  "schemes",
  "abilityOverrides",
  "settings",
  "preferences",
  "otherVersions",
] as const;

/** The name of a table. */
export type Kind = (typeof KINDS)[number];

/** Each record's text, by its key. */
export type PlayerData = ReadonlyMap<string, string>;

/** By key: a record's new text, or null to delete it. */
export type Edits = Map<string, string | null>;

/** JSON, so that any id is safe in a database and reads back exactly. */
export const keyOf = (kind: Kind, id: string) => JSON.stringify([kind, id]);

export const splitKey = (key: string): [Kind, string] => JSON.parse(key);

/** Equal records have equal texts, whatever the order of their fields. */
export const textOf = (record: unknown): string => stringify(record);

/** A 128-bit hash of a record's text. Null for a missing record. */
export const fingerprintOf = (text: string | null) =>
  text === null ? null : bytesToHex(sha256(text)).slice(0, 32);

/** Ignores `updatedAt`: saving the same thing at another time is not a conflict. */
export function isSameContent(a: string, b: string): boolean {
  const timeless = (text: string) => textOf({ ...JSON.parse(text), updatedAt: undefined });
  return a === b || timeless(a) === timeless(b);
}
