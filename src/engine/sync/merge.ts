/**
 * A device's side of sync. Whatever differs from its synced version is waiting to be sent, so no
 * code has to report a change and none can be missed.
 */
import { utf8ToBytes } from "@noble/hashes/utils";
import * as v from "valibot";
import { keepBeside } from "./keep-both.ts";
import {
  BATCH_BYTES,
  BATCH_RECORDS,
  type Change,
  ChangeSchema,
  MAX_RECORD_BYTES,
  type ServerRecord,
} from "./protocol.ts";
import { type Edits, fingerprintOf, isSameContent, type PlayerData } from "./records.ts";

/** What the device last knew the server to hold under one key. */
export interface SyncedVersion {
  key: string;
  revision: number;
  fingerprint: string | null;
  /** Fingerprints sent since then. The server may have stored one whose reply was lost. */
  sent: (string | null)[];
}

export interface Replica {
  data: PlayerData;
  synced: ReadonlyMap<string, SyncedVersion>;
}

const MAX_REMEMBERED = 50;

const versionOf = ({ synced }: Pick<Replica, "synced">, key: string): SyncedVersion =>
  synced.get(key) ?? { key, revision: 0, fingerprint: null, sent: [] };

export function queueOf(replica: Replica): Change[] {
  return [...new Set([...replica.data.keys(), ...replica.synced.keys()])].flatMap((key) => {
    const text = replica.data.get(key) ?? null;
    const { revision, fingerprint } = versionOf(replica, key);
    return fingerprintOf(text) === fingerprint ? [] : [{ key, base: revision, text }];
  });
}

const bytesOf = (change: Change) => utf8ToBytes(JSON.stringify(change)).length;

/** Splits the changes that can be sent into requests. Smallest first, so that deletions make room in a full account. */
export function batchesOf(queue: readonly Change[]): Change[][] {
  const sized = queue
    .filter((change) => v.is(ChangeSchema, change))
    .map((change) => ({ change, bytes: bytesOf(change) }))
    .filter(({ bytes }) => bytes <= MAX_RECORD_BYTES)
    .sort((a, b) => a.bytes - b.bytes);
  const batches: Change[][] = [];
  let [batch, total]: [Change[], number] = [[], 0];
  for (const { change, bytes } of sized) {
    if (total >= BATCH_BYTES || batch.length >= BATCH_RECORDS) [batch, total] = [[], 0];
    if (batch.length === 0) batches.push(batch);
    batch.push(change);
    total += bytes;
  }
  return batches;
}

/** The synced versions with these changes noted as sent. Store them before sending. */
export const versionsAfterSending = (
  replica: Replica,
  changes: readonly Change[],
): SyncedVersion[] =>
  changes.map(({ key, text }) => {
    const version = versionOf(replica, key);
    const sent = [...new Set([...version.sent, fingerprintOf(text)])].slice(-MAX_REMEMBERED);
    return { ...version, sent };
  });

/** Merges the server's records, which must have distinct keys. Store `edits` and `versions` together. */
export function mergeRecords(
  replica: { data: Pick<PlayerData, "get">; synced: Replica["synced"] },
  records: readonly ServerRecord[],
): { edits: Edits; versions: SyncedVersion[]; keptBoth: number } {
  const edits: Edits = new Map();
  const versions: SyncedVersion[] = [];
  const displaced = new Map<string, string>();
  for (const { key, revision, text, isOwn } of records) {
    const known = versionOf(replica, key);
    // A reply that came late or twice.
    if (revision <= known.revision) continue;
    const fingerprint = fingerprintOf(text);
    versions.push({ key, revision, fingerprint, sent: [] });

    const own = replica.data.get(key) ?? null;
    // `isOwn` is not enough: a copied browser profile has the same device id.
    const isEcho = isOwn && known.sent.includes(fingerprint);
    if (isEcho || fingerprint === known.fingerprint || own === text) continue;
    const isEditedHere = own !== null && fingerprintOf(own) !== known.fingerprint;
    if (isEditedHere) {
      // An edit wins over a deletion, whichever side made it.
      if (text === null) continue;
      if (!isSameContent(own, text)) displaced.set(key, own);
    }
    edits.set(key, text);
  }
  const kept = [...displaced].filter(([key, own]) => keepBeside(replica.data, edits, key, own));
  return { edits, versions, keptBoth: kept.length };
}
