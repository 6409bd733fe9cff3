/** Only Chromium has these. */
interface SyncingRegistration extends ServiceWorkerRegistration {
  sync?: { register(tag: string): Promise<void> };
  periodicSync?: {
    register(tag: string, options: { minInterval: number }): Promise<void>;
    unregister(tag: string): Promise<void>;
  };
}

/** Uses the service worker's registration. If the browser refuses, the work waits until the app is open. */
export const withWorker = (use: (registration: SyncingRegistration) => unknown) =>
  void navigator.serviceWorker?.ready.then(use).catch(() => {});
