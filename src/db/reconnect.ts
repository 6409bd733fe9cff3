import { database } from "./database.ts";

/** Whether the error has one of the names. Dexie wraps the browser's own. */
export const isNamed = (error: unknown, names: readonly string[]): boolean =>
  error instanceof Error &&
  (names.includes(error.name) ||
    [Object(error).inner, ...(Object(error).failures ?? [])].some((inner) =>
      isNamed(inner, names),
    ));

const LOST = ["UnknownError", "InvalidStateError", "DatabaseClosedError"];

/** iOS drops the connection of a page in the background, and every request on it then fails. */
export async function withReconnect<Value>(work: () => Promise<Value>): Promise<Value> {
  const connection = database.backendDB();
  try {
    return await work();
  } catch (error) {
    if (!isNamed(error, LOST)) throw error;
    // Other work may have failed first and already reopened the database.
    if (database.hasFailed() || (connection && database.backendDB() === connection))
      database.close({ disableAutoOpen: false });
    return work();
  }
}
