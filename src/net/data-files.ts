const TIMEOUT_MILLISECONDS = 15_000;

async function download(url: string, cache: RequestCache): Promise<Uint8Array> {
  const response = await fetch(url, { cache, signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS) });
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  const zipped = await response.arrayBuffer();
  const unzipping = new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(unzipping).arrayBuffer());
  // Gzip ends with the length, which reveals a truncated file that the browser accepted.
  if (new DataView(zipped).getUint32(zipped.byteLength - 4, true) !== bytes.length)
    throw new Error(`${url} is cut short`);
  return bytes;
}

/** One of our own gzipped files, unzipped. Throws if it is missing, late or damaged. */
export const downloadDataFile = (url: string): Promise<Uint8Array> =>
  download(url, "default").catch((error) => {
    if (error instanceof DOMException && /Timeout|Abort/.test(error.name)) throw error;
    // The browser's cache keeps a damaged reply as long as a good one. This overwrites it.
    return download(url, "reload");
  });
