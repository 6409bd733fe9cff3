/** Local storage, for the few small values that the first paint needs. Browsers may forbid it, and a worker has none. */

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
export function readLocalObject(key: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(readLocal(key) ?? "{}") };
  } catch {
    return {};
  }
}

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

/** The one key that holds the player's own work, and so goes when they clear the device. */
export const UNFINISHED_RIVENS = "unfinishedRivens";
