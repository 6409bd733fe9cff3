/** Local storage, for the few small values that the first paint needs. Browsers may forbid it, and a worker has none. */
import { parseJson } from "#engine/shared/json.ts";

declare const localStorage: {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
};

export function readLocal(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Empty where the key is missing or damaged. */
export const readLocalObject = (key: string): Record<string, unknown> => ({
  ...Object(parseJson(readLocal(key) ?? "{}")),
});

/** Null removes the key. Returns whether it worked. */
export function writeLocal(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

/** The only key that holds the player's work, so clearing the device deletes it. */
export const UNFINISHED_RIVENS = "unfinishedRivens";
