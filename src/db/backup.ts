/** The backup file, which docs/formats.md describes. */
import * as v from "valibot";
import { failed, ok, type Result } from "#engine/result.ts";
import { KINDS, type Kind, type PlayerData, splitKey, textOf } from "#engine/sync/records.ts";
import { faultOf, isReadable, keyOfRecord } from "./record-schemas.ts";

const FORMAT = "voidsmith-backup";
const VERSION = 1;
export const BACKUP_LIMIT_BYTES = 20_000_000;

export interface Backup {
  /** Undefined where the file does not say. */
  createdAt?: number;
  data: PlayerData;
}

export type BackupProblem =
  { kind: "tooLarge" | "notJson" | "notBackup" | "newer" } | { kind: "damaged"; path: string };

const Heading = v.looseObject({
  format: v.literal(FORMAT),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

/** Every table must be there, so that a file which has lost one cannot empty it. */
const Body = v.object({
  createdAt: v.optional(v.pipe(v.string(), v.isoTimestamp())),
  tables: v.strictObject(v.entriesFromList(KINDS, v.array(v.unknown()))),
});

/** A record that could not be read back is left out and counted, lest it spoil the whole file. */
export function writeBackup(data: PlayerData, now: number): { text: string; leftOut: number } {
  const readable = [...data].filter(([key, text]) => isReadable(key, text));
  const recordsOf = (kind: Kind) =>
    readable.filter(([key]) => splitKey(key)[0] === kind).map(([, text]) => JSON.parse(text));
  const file = {
    format: FORMAT,
    version: VERSION,
    createdAt: new Date(now).toISOString(),
    tables: Object.fromEntries(KINDS.map((kind) => [kind, recordsOf(kind)])),
  };
  return { text: JSON.stringify(file), leftOut: data.size - readable.length };
}

/** `json` is undefined for a file that is not JSON. One fault refuses it whole. */
export function readBackup(json: unknown): Result<Backup, BackupProblem> {
  if (json === undefined) return failed({ kind: "notJson" });
  if (!v.is(Heading, json)) return failed({ kind: "notBackup" });
  if (json.version > VERSION) return failed({ kind: "newer" });
  const body = v.safeParse(Body, json, { abortEarly: true });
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
  return ok({ createdAt: Date.parse(body.output.createdAt ?? "") || undefined, data });
}
