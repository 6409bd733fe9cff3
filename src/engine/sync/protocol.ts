/** The request and reply of sync. Changes are ordered by the server's revisions, never by a clock. */
import * as v from "valibot";
import { LINK_LIMIT } from "#engine/shared/text.ts";

/** Both sides stop adding to a message at this size, so that a slow network gets it through. */
export const BATCH_BYTES = 200_000;
export const BATCH_RECORDS = 500;
/** In bytes of JSON. A full batch plus one such record still fits a request. */
export const MAX_RECORD_BYTES = 750_000;

const revision = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const storable = v.pipe(v.string(), v.nonEmpty(), v.regex(/^[^\0\p{Cs}]*$/u, "Not plain text"));
const key = v.pipe(storable, v.maxLength(2 * LINK_LIMIT));
/** Null is a deletion. */
const text = v.nullable(v.pipe(storable, v.maxLength(MAX_RECORD_BYTES)));

/** The server stores a change only while the record is still at revision `base`; 0 is a new record. */
export const ChangeSchema = v.object({ key, base: revision, text });

export const SyncRequestSchema = v.object({
  format: v.literal(1),
  /** Random. It only lets a device know its own changes when they come back. */
  device: v.pipe(storable, v.maxLength(64)),
  /** The last revision that the device has heard of. */
  cursor: revision,
  changes: v.pipe(v.array(ChangeSchema), v.maxLength(BATCH_RECORDS)),
});

export const SyncReplySchema = v.object({
  format: v.literal(1),
  /** The records after the cursor, oldest first, including the changes just stored. */
  records: v.array(v.object({ key, revision, text, isOwn: v.boolean() })),
  /** The account's last revision. */
  latest: revision,
  usedBytes: v.number(),
  quotaBytes: v.number(),
});

export type Change = v.InferOutput<typeof ChangeSchema>;
export type SyncRequest = v.InferOutput<typeof SyncRequestSchema>;
export type SyncReply = v.InferOutput<typeof SyncReplySchema>;
export type ServerRecord = SyncReply["records"][number];
