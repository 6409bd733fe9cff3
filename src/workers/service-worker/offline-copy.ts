/** The offline copy of the app. Each file is checked against the build before it is stored or served. */
import { cacheNames } from "workbox-core";
import {
  addPlugins,
  cleanupOutdatedCaches,
  getCacheKeyForURL,
  matchPrecache,
  type PrecacheEntry,
  precacheAndRoute,
} from "workbox-precaching";
import { integrityOf } from "#net/integrity.ts";

declare const self: ServiceWorkerGlobalScope;

/** A stalled download would hold up every later try. */
const TIMEOUT_MILLISECONDS = 60_000;

/** By cache key. */
const files = new Map<string, PrecacheEntry>();

const fileFor = ({ url }: Request) =>
  (files.get(url) ?? files.get(getCacheKeyForURL(url) ?? "")) as PrecacheEntry;

/** A host may add tags to the page, so it has no hash. It must load this version's script and be complete. */
const isThePage = (html: string) =>
  html.includes("</body>") &&
  [...files.values()].some(({ url }) => /\/index-.+\.js$/.test(url) && html.includes(url));

async function ifWhole({ integrity }: PrecacheEntry, response?: Response) {
  if (!response?.ok) return undefined;
  const copy = response.clone();
  const check = integrity
    ? integrityOf(copy).then((found) => found === integrity)
    : copy.text().then(isThePage);
  return (await check.catch(() => false)) ? response : undefined;
}

/** Bypasses the browser's cache, which may hold the damaged copy. */
async function downloadAgain(file: PrecacheEntry): Promise<Response> {
  const signal = AbortSignal.timeout(TIMEOUT_MILLISECONDS);
  const reply = await ifWhole(file, await fetch(file.url, { cache: "reload", signal }));
  if (!reply) throw new Error(`${file.url} is missing or damaged`);
  // A browser opens no page from a reply that was redirected.
  const response = new Response(reply.body, reply);
  const cache = await caches.open(cacheNames.precache);
  await cache.put(getCacheKeyForURL(file.url) as string, response.clone());
  return response;
}

async function mend(): Promise<void> {
  for (const file of files.values())
    if (!(await ifWhole(file, await matchPrecache(file.url)))) await downloadAgain(file);
}

export function keepOfflineCopy(manifest: PrecacheEntry[]): void {
  precacheAndRoute(manifest);
  cleanupOutdatedCaches();
  // The build lists the web manifest a second time, with no hash.
  for (const file of manifest.toReversed()) files.set(getCacheKeyForURL(file.url) as string, file);
  addPlugins([
    {
      requestWillFetch: async ({ request }) =>
        new Request(request, { signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS) }),
      cacheWillUpdate: ({ request, response }) => ifWhole(fileFor(request), response),
      // Also on install, which would otherwise take over what an earlier version stored unchecked.
      cachedResponseWillBeUsed: ({ request, cachedResponse }) =>
        ifWhole(fileFor(request), cachedResponse),
      handlerDidError: async ({ request }) => downloadAgain(fileFor(request)),
    },
  ]);
  self.addEventListener("message", (event) => {
    if (event.data?.type !== "MEND") return;
    const answer = (isWhole: boolean) => () => event.ports[0].postMessage(isWhole);
    event.waitUntil(mend().then(answer(true), answer(false)));
  });
}
