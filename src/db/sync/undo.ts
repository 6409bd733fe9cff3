import { type Edits, isSameContent, type Kind } from "#engine/sync/records.ts";
import { database } from "../database.ts";
import { readPlayerData, writeEdits } from "./player-data.ts";

export interface Written<Value> {
  value: Value;
  /** How many records the write changed. */
  count: number;
  /** Restores the records that nothing has changed since. Resolves to how many it left alone. */
  undo(): Promise<number>;
}

/** Runs a write to these tables as one transaction, and notes what it changes. */
export const writeUndoably = <Value>(
  kinds: readonly Kind[],
  write: () => Promise<Value>,
): Promise<Written<Value>> =>
  database.transaction("rw", kinds, async () => {
    const before = await readPlayerData(kinds);
    const value = await write();
    const after = await readPlayerData(kinds);
    const changed = [...new Set([...before.keys(), ...after.keys()])].filter(
      (key) => before.get(key) !== after.get(key),
    );
    const undo = () =>
      database.transaction("rw", kinds, async () => {
        const present = await readPlayerData(kinds);
        const untouched = changed.filter((key) => {
          const [now, left] = [present.get(key), after.get(key)];
          return now && left ? isSameContent(now, left) : now === left;
        });
        const edits: Edits = new Map(untouched.map((key) => [key, before.get(key) ?? null]));
        await writeEdits(edits);
        return changed.length - untouched.length;
      });
    return { value, count: changed.length, undo };
  });
