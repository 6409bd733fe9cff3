/** The backup file, which docs/formats.md describes. */
import { utf8ToBytes } from "@noble/hashes/utils";
import * as v from "valibot";
import { failed, ok, type Result } from "#engine/shared/result.ts";
import { KINDS, type Kind, type PlayerData, splitKey, textOf } from "#engine/sync/records.ts";
import { keyOfRecord } from "./player-data.ts";
import { faultOf, isReadable } from "./record-schemas.ts";

const FORMAT = "voidsmith-backup";
const VERSION = 3;
export const BACKUP_LIMIT_BYTES = 20_000_000;

export interface Backup {
  /** Undefined where the file does not say. */
  createdAt?: number;
  /** Where the export was too large for one file. */
  part?: { number: number; of: number };
  data: PlayerData;
}

export type BackupProblem =
  | { kind: "tooLarge" | "notJson" | "notBackup" | "newer" | "mixed" }
  | { kind: "damaged"; path: string };

const Heading = v.looseObject({
  format: v.literal(FORMAT),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

/** Every table must be there, so that a file which has lost one cannot empty it. */
const Body = v.object({
  createdAt: v.optional(v.pipe(v.string(), v.isoTimestamp())),
  part: v.optional(v.object({ number: v.number(), of: v.number() })),
  tables: v.strictObject(v.entriesFromList(KINDS, v.array(v.unknown()))),
});

/** The version that added each table which the first lacked. */
const ADDED_IN = { items: 2, loadouts: 2, ticks: 3, tasks: 3 };

function withLaterTables(file: v.InferOutput<typeof Heading>) {
  const later = Object.entries(ADDED_IN).filter(([, version]) => version > file.version);
  const empty = Object.fromEntries(later.map(([kind]) => [kind, []]));
  return later.length > 0 ? { ...file, tables: { ...empty, ...Object(file.tables) } } : file;
}

/** Room for the heading and the empty tables. */
const FRAME_BYTES = 1000;

/**
 * One file, or as many as it takes to keep each within the limit of an import. A record that could
 * not be read back is left out and counted, because it would make the whole file unreadable.
 */
export function writeBackup(
  data: PlayerData,
  now: number,
  limitBytes = BACKUP_LIMIT_BYTES,
): { texts: string[]; leftOut: number } {
  const parts: [string, string][][] = [[]];
  let room = limitBytes - FRAME_BYTES;
  for (const [key, text] of data) {
    const bytes = utf8ToBytes(text).length + 1;
    if (bytes > limitBytes - FRAME_BYTES || !isReadable(key, text)) continue;
    if (bytes > room) {
      parts.push([]);
      room = limitBytes - FRAME_BYTES;
    }
    parts[parts.length - 1].push([key, text]);
    room -= bytes;
  }
  const texts = parts.map((records, index) => {
    const recordsOf = (kind: Kind) =>
      records.filter(([key]) => splitKey(key)[0] === kind).map(([, text]) => JSON.parse(text));
    return JSON.stringify({
      format: FORMAT,
      version: VERSION,
      createdAt: new Date(now).toISOString(),
      part: parts.length > 1 ? { number: index + 1, of: parts.length } : undefined,
      tables: Object.fromEntries(KINDS.map((kind) => [kind, recordsOf(kind)])),
    });
  });
  return { texts, leftOut: data.size - parts.flat().length };
}

/** The files of one export as one backup. It is still a `part` while any is missing. */
export function joinParts(backups: readonly Backup[]): Result<Backup, BackupProblem> {
  const [{ createdAt, part }] = backups;
  if (backups.length > 1 && backups.some((own) => !own.part || own.createdAt !== createdAt))
    return failed({ kind: "mixed" });
  const isWhole = new Set(backups.map((own) => own.part?.number)).size === (part?.of ?? 1);
  const data = new Map(backups.flatMap((own) => [...own.data]));
  return ok({ createdAt, part: isWhole ? undefined : part, data });
}

/** `json` is undefined for a file that is not JSON. One bad record refuses the whole file. */
export function readBackup(json: unknown): Result<Backup, BackupProblem> {
  if (json === undefined) return failed({ kind: "notJson" });
  if (!v.is(Heading, json)) return failed({ kind: "notBackup" });
  if (json.version > VERSION) return failed({ kind: "newer" });
  const body = v.safeParse(Body, withLaterTables(json), { abortEarly: true });
  if (!body.success) return failed({ kind: "damaged", path: v.getDotPath(body.issues[0]) ?? "" });

  const data = new Map<string, string>();
  for (const kind of KINDS) {
    for (const [index, record] of body.output.tables[kind].entries()) {
      const key = keyOfRecord(kind, record);
      const fault = faultOf(kind, record) ?? (data.has(key) ? "id" : undefined);
      if (fault !== undefined)
        return failed({ kind: "damaged", path: `tables.${kind}.${index}${fault && `.${fault}`}` });
      data.set(key, textOf(record));
    }
  }
  const { createdAt = "", part } = body.output;
  return ok({ createdAt: Date.parse(createdAt) || undefined, part, data });
}
