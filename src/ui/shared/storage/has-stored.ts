/** Checks without loading Dexie, which a first visit does not need. True if the browser cannot tell. */
export async function hasStoredAnything(): Promise<boolean> {
  try {
    return (await indexedDB.databases()).length > 0;
  } catch {
    return true;
  }
}
