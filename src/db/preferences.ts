/** Small choices of one tool each, such as a filter or an order, which the first paint does not need. */
import { database } from "./database.ts";

const preferences = database.table<{ id: string; value: unknown; updatedAt: number }, string>(
  "preferences",
);

export const readPreference = async <Value>(id: string) =>
  (await preferences.get(id))?.value as Value | undefined;

export const writePreference = (id: string, value: unknown) =>
  preferences.put({ id, value, updatedAt: Date.now() });
