import { readFileSync } from "node:fs";
import { afterEach, beforeEach, vi } from "vitest";
import { database } from "#db/database.ts";

export const fixture = (name: string) =>
  JSON.parse(readFileSync(`tests/fixtures/${name}.json`, "utf8"));

export const emptyDatabase = () => database.delete({ disableAutoOpen: false });

/** Each test starts with an empty database and an empty local storage. */
export function startEachTestEmpty(): void {
  beforeEach(async () => {
    const items = new Map();
    vi.stubGlobal("localStorage", {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => items.set(key, value),
      removeItem: (key) => items.delete(key),
    });
    await emptyDatabase();
  });
  afterEach(async () => {
    await emptyDatabase();
    vi.unstubAllGlobals();
  });
}
