/** What was opened last on this device, by which search breaks ties. */

import { readLocalObject, writeLocal } from "./local-storage.ts";

const KEY = "opened";
const FORMAT = 1;
const MOST = 100;

/** The keys of search's entries, the latest first. */
export function readOpened(): string[] {
  const { format, keys } = readLocalObject(KEY);
  return format === FORMAT && Array.isArray(keys) ? keys.slice(0, MOST).map(String) : [];
}

export function noteOpened(key: string): void {
  const keys = [key, ...readOpened().filter((own) => own !== key)].slice(0, MOST);
  writeLocal(KEY, JSON.stringify({ format: FORMAT, keys }));
}

export const forgetOpened = () => writeLocal(KEY, null);
