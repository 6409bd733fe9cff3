import { database, type StoredFile } from "../database.ts";

export const readFile = (name: string) => database.files.get(name);

export async function keepFile(file: StoredFile): Promise<void> {
  const kept = await readFile(file.name);
  // By content, so that a damaged copy is replaced. `cmp` is the browser's own comparison of bytes.
  const isKept = kept?.path === file.path && indexedDB.cmp(kept.bytes, file.bytes) === 0;
  if (!isKept) await database.files.put(file);
}
