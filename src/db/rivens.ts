/** A riven is kept as its code, so one format serves links and storage. */
import * as v from "valibot";
import { LINK_LIMIT } from "#engine/text.ts";
import { database } from "./database.ts";

const HISTORY_LENGTH = 10;
export const MAX_NOTE_LENGTH = 2000;

export const SeenRivenSchema = v.object({
  /** Its code, so the same riven is never kept twice, even from two devices. */
  id: v.pipe(v.string(), v.nonEmpty(), v.maxLength(LINK_LIMIT)),
  /** Milliseconds since 1970. */
  updatedAt: v.pipe(v.number(), v.finite()),
});

export const KeptRivenSchema = v.object({
  ...SeenRivenSchema.entries,
  note: v.pipe(v.string(), v.maxLength(MAX_NOTE_LENGTH)),
});

export type SeenRiven = v.InferOutput<typeof SeenRivenSchema>;
export type KeptRiven = v.InferOutput<typeof KeptRivenSchema>;

const history = database.table<SeenRiven, string>("rivenHistory");
const collection = database.table<KeptRiven, string>("rivens");

/** Newest first, as is the collection. */
export const listHistory = () => history.orderBy("updatedAt").reverse().toArray();

/** Puts it at the head, in place of a duplicate or of the card that it corrects. */
export const addToHistory = (code: string, corrected?: string) =>
  database.transaction("rw", history, async () => {
    if (corrected) await history.delete(corrected);
    const others = (await listHistory()).filter(({ id }) => id !== code);
    // Two cards of one screenshot arrive within a millisecond.
    await history.put({
      id: code,
      updatedAt: Math.max(Date.now(), (others[0]?.updatedAt ?? 0) + 1),
    });
    await history.bulkDelete(others.slice(HISTORY_LENGTH - 1).map(({ id }) => id));
  });

export const deleteFromHistory = (code: string) => history.delete(code);

export const listCollection = () => collection.orderBy("updatedAt").reverse().toArray();

export const findInCollection = (code: string) => collection.where("id").equals(code).toArray();

/** False where the collection has it already. */
export const addToCollection = (code: string) =>
  database.transaction("rw", collection, async () => {
    if (await collection.get(code)) return false;
    await collection.put({ id: code, note: "", updatedAt: Date.now() });
    return true;
  });

export const writeNote = (code: string, note: string) =>
  collection.update(code, { note, updatedAt: Date.now() });

export const deleteFromCollection = (code: string) => collection.delete(code);
