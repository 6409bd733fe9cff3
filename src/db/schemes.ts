import { encodeScheme, type Scheme } from "#engine/colour/scheme.ts";
import type { StoredScheme } from "#engine/colour/stored.ts";
import { database } from "./database.ts";

const schemes = database.table<StoredScheme, string>("schemes");

/** Newest first. */
export const listSchemes = () => schemes.orderBy("updatedAt").reverse().toArray();

export function keepScheme({ name, colours }: Scheme) {
  const id = encodeScheme({ name, colours });
  return schemes.put({ id, format: 1, updatedAt: Date.now(), name, colours });
}

export const deleteScheme = (id: string) => schemes.delete(id);
