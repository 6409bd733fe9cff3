import { registerRoute } from "workbox-routing";
import { READER_CACHE } from "#db/caches/readers.ts";

/** Only the page fills this cache, when the player asks for a reader, and it checks what it puts there. */
export function keepReaders(): void {
  registerRoute(
    ({ sameOrigin, url }) => sameOrigin && url.pathname.includes("/assets/readers/"),
    async ({ request }) =>
      (await caches.match(request.url, { cacheName: READER_CACHE })) ?? fetch(request),
  );
}
