import {
  cleanupOutdatedCaches,
  createHandlerBoundToURL,
  precacheAndRoute,
} from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { syncAccountInBackground } from "./account.ts";
import { refreshPricesInBackground } from "./prices.ts";
import { keepReaders } from "./readers.ts";
import { deliverReminders } from "./reminders.ts";
import { receiveSharedImages } from "./share-target.ts";

declare const self: ServiceWorkerGlobalScope;

precacheAndRoute(self.__WB_MANIFEST);
cleanupOutdatedCaches();
keepReaders();
receiveSharedImages();
refreshPricesInBackground();
deliverReminders();
syncAccountInBackground();
registerRoute(
  new NavigationRoute(createHandlerBoundToURL(`${import.meta.env.BASE_URL}index.html`), {
    denylist: [/\/licences\.txt$/],
  }),
);

// The first visit works offline without a reload.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// A new version waits until the player asks for it.
self.addEventListener("message", (event) => {
  if (event.data?.type === "SKIP_WAITING") void self.skipWaiting();
});
