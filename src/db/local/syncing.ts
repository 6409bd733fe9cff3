/** Whether someone is logged in, where the first screen can read it without opening the database. */
import { readLocal, writeLocal } from "./local-storage.ts";

const KEY = "syncing";

export const isSyncing = () => readLocal(KEY) !== null;

export const markSyncing = (isOn: boolean) => writeLocal(KEY, isOn ? "1" : null);
