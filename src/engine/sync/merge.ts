/**
 * A device's side of sync. Its queue is the difference between its data and its ledger, so no
 * repository has to report a change and none can be missed.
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
export interface LedgerEntry {
  key: string;
  revision: number;
  fingerprint: string | null;
  /** Versions sent since then. One may have been taken though its reply was lost. */
  sent: (string | null)[];
}

export interface Replica {
  data: PlayerData;
  ledger: ReadonlyMap<string, LedgerEntry>;
}

const MAX_REMEMBERED = 50;

const entryOf = ({ ledger }: Pick<Replica, "ledger">, key: string): LedgerEntry =>
  ledger.get(key) ?? { key, revision: 0, fingerprint: null, sent: [] };

export function queueOf(replica: Replica): Change[] {
  return [...new Set([...replica.data.keys(), ...replica.ledger.keys()])].flatMap((key) => {
    const text = replica.data.get(key) ?? null;
    const { revision, fingerprint } = entryOf(replica, key);
    return fingerprintOf(text) === fingerprint ? [] : [{ key, base: revision, text }];
  });
}

const bytesOf = (change: Change) => utf8ToBytes(JSON.stringify(change)).length;

/** What can be sent, in messages. Smallest first, so that deletions make room in a full account. */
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

/** The ledger's entries once these changes are on their way. Store them before sending. */
export const entriesAfterSending = (replica: Replica, changes: readonly Change[]): LedgerEntry[] =>
  changes.map(({ key, text }) => {
    const entry = entryOf(replica, key);
    const sent = [...new Set([...entry.sent, fingerprintOf(text)])].slice(-MAX_REMEMBERED);
    return { ...entry, sent };
  });

/** Takes in the server's records, each key at most once. Store `edits` and `entries` together. */
export function mergeRecords(
  replica: { data: Pick<PlayerData, "get">; ledger: Replica["ledger"] },
  records: readonly ServerRecord[],
): { edits: Edits; entries: LedgerEntry[]; keptBoth: number } {
  const edits: Edits = new Map();
  const entries: LedgerEntry[] = [];
  const displaced = new Map<string, string>();
  for (const { key, revision, text, isOwn } of records) {
    const known = entryOf(replica, key);
    // A reply that came late or twice.
    if (revision <= known.revision) continue;
    const fingerprint = fingerprintOf(text);
    entries.push({ key, revision, fingerprint, sent: [] });

    const own = replica.data.get(key) ?? null;
    // `isOwn` alone is also true of a copied browser profile's changes.
    const isEcho = isOwn && known.sent.includes(fingerprint);
    if (isEcho || fingerprint === known.fingerprint || own === text) continue;
    const isEditedHere = own !== null && fingerprintOf(own) !== known.fingerprint;
    if (isEditedHere) {
      // An edit outlives a deletion, whichever side made it.
      if (text === null) continue;
      if (!isSameContent(own, text)) displaced.set(key, own);
    }
    edits.set(key, text);
  }
  const kept = [...displaced].filter(([key, own]) => keepBeside(replica.data, edits, key, own));
  return { edits, entries, keptBoth: kept.length };
}
