/** Without loading Dexie, which a first visit does not need. A browser that cannot tell says yes. */
export async function hasStoredAnything(): Promise<boolean> {
  try {
    return (await indexedDB.databases()).length > 0;
  } catch {
    return true;
  }
}
