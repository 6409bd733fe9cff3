/** Stores the player's choices. A change writes only the fields that it names. */

import * as v from "valibot";
import { writeAtOnce } from "../at-once.ts";
import { database } from "../database.ts";

type Fields = Record<string, unknown>;

/** Where a preference's fields are stored. */
interface Place {
  table: "settings" | "preferences";
  read(names: string[]): Promise<Fields>;
  /** Whether writing only some of the fields needs the others. */
  isShared: boolean;
  write(fields: Fields): Promise<unknown>;
}

const tableOf = (name: Place["table"]) =>
  database.table<{ id: string; value: unknown; updatedAt?: number }, string>(name);

/** A copy without Valtio proxies or undefined fields. */
const plain = (value: unknown) => JSON.parse(JSON.stringify(value));

/** One record for each field. Prefer this: two devices' changes of different fields then merge. */
export const recordEach = (table: Place["table"], prefix = ""): Place => ({
  table,
  isShared: false,
  async read(names) {
    const records = await tableOf(table).bulkGet(names.map((name) => prefix + name));
    return Object.fromEntries(names.map((name, index) => [name, records[index]?.value]));
  },
  write: (changed) =>
    Promise.all(
      Object.entries(changed).map(([name, value]) =>
        value === undefined
          ? tableOf(table).delete(prefix + name)
          : tableOf(table).put({
              id: prefix + name,
              value: plain(value),
              ...(table === "preferences" && { updatedAt: Date.now() }),
            }),
      ),
    ),
});

/** For fields that make sense only together. A record of another format is read as none. */
export const oneRecord = (id: string, format?: number): Place => ({
  table: "preferences",
  isShared: true,
  async read() {
    const fields = Object((await tableOf("preferences").get(id))?.value);
    return fields.format === format ? fields : {};
  },
  write: (fields) =>
    tableOf("preferences").put({ id, value: plain({ ...fields, format }), updatedAt: Date.now() }),
});

/** The new fields. Give a function where they depend on the old, as a list with one more item does. */
export type Change<Value> = Partial<Value> | ((present: Value) => Partial<Value>);

export interface Preference<Value> {
  defaults: Value;
  read(): Promise<Value>;
  change(change: Change<Value>): Promise<unknown>;
}

/** Each field of `schema` needs a fallback, so that one bad value does not reset the others. */
export function definePreference<Schema extends v.ObjectSchema<v.ObjectEntries, undefined>>(
  place: Place,
  schema: Schema,
): Preference<v.InferOutput<Schema>> {
  const names = Object.keys(schema.entries);

  async function writeOver(change: Change<v.InferOutput<Schema>>): Promise<unknown> {
    const stored = await place.read(names);
    const present = v.parse(schema, stored);
    const changed = typeof change === "function" ? change(present) : change;
    return place.write(place.isShared ? { ...present, ...stored, ...changed } : changed);
  }

  return {
    defaults: v.parse(schema, {}),
    read: async () => v.parse(schema, await place.read(names)),
    change: (change) =>
      typeof change === "function" || (place.isShared && !names.every((name) => name in change))
        ? database.transaction("rw", place.table, () => writeOver(change))
        : writeAtOnce(place.table, () => place.write(change)),
  };
}
