/** The riven card readers' files, in Cache Storage. The service worker serves them from there. */

export const READER_CACHE = "readers-1";

/** A page that is not served over HTTPS has no Cache Storage, and relies on the browser's own cache. */
const fetched = new Set<string>();

const openCache = async () => globalThis.caches?.open(READER_CACHE).catch(() => undefined);

/** By path. */
export async function keptReaderFiles(): Promise<string[]> {
  const requests = await (await openCache())?.keys();
  return requests?.map(({ url }) => new URL(url).pathname) ?? [...fetched];
}

export async function keepReaderFile(path: string, file: Blob): Promise<void> {
  await (await openCache())?.put(path, new Response(file));
  fetched.add(path);
}

export async function dropReaderFiles(paths: string[]): Promise<void> {
  const cache = await openCache();
  for (const path of paths) {
    await cache?.delete(path);
    fetched.delete(path);
  }
}
