import { Dexie } from "dexie";
import { database } from "./database.ts";

/**
 * Runs writes that need no read, and commits without waiting for their result, which a page that is
 * being closed would never get. Inside a larger transaction, that one commits.
 */
export function writeAtOnce<Value>(table: string, write: () => Promise<Value>): Promise<Value> {
  if (Dexie.currentTransaction) return write();
  return database.transaction("rw", table, ({ idbtrans }) => {
    const written = write();
    idbtrans.commit();
    return written;
  });
}
