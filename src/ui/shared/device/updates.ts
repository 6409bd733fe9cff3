import { t } from "@lingui/core/macro";
import { proxy } from "valtio";
import { showToast } from "../toasts.ts";

const FIRST_PAUSE_MILLISECONDS = 5000;
const LONGEST_PAUSE_MILLISECONDS = 300_000;

export const offline = proxy({
  /** The service worker runs. */
  isReady: false,
  /** `whole` once the service worker has checked every file. */
  copy: "storing" as "storing" | "whole" | "stopped" | "refused",
});

let pause = FIRST_PAUSE_MILLISECONDS;
let timer: number | undefined;
let offered: ServiceWorker | undefined;

/** Resolves once the worker has left these states. */
const leaves = (worker: ServiceWorker | null, ...states: ServiceWorkerState[]) =>
  new Promise<void>((resolve) => {
    const check = () => (worker && states.includes(worker.state)) || resolve();
    worker?.addEventListener("statechange", check);
    check();
  });

/** Only the tab whose player asks for an update ever reloads. */
async function offerUpdate(registration: ServiceWorkerRegistration): Promise<void> {
  const isUpdate = registration.active !== null;
  await leaves(registration.installing, "installing");
  if (!isUpdate || !registration.waiting || registration.waiting === offered) return;
  offered = registration.waiting;

  async function run(): Promise<void> {
    // Another tab may have activated the new version already.
    const { waiting } = registration;
    waiting?.postMessage({ type: "SKIP_WAITING" });
    await leaves(waiting, "installed", "activating");
    location.reload();
  }
  showToast({ text: t`A new version is ready.`, action: { label: t`Update`, run }, lasting: true });
}

/** Stores the offline copy. Complete files are kept, so a retry fetches only the missing ones. */
async function store(): Promise<boolean> {
  const registration = await navigator.serviceWorker.register(`${import.meta.env.BASE_URL}sw.js`);
  registration.onupdatefound = () => offerUpdate(registration);
  void offerUpdate(registration);
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  await leaves(worker, "installing", "installed", "activating");
  if (worker?.state !== "activated") return false;
  offline.isReady = true;

  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ type: "MEND" }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    // The browser may end the worker before it answers.
    setTimeout(resolve, LONGEST_PAUSE_MILLISECONDS, false);
  });
}

async function keepStoring(): Promise<void> {
  clearTimeout(timer);
  offline.copy = "storing";
  offline.copy = await store().then(
    (isWhole) => (isWhole ? "whole" : "stopped"),
    (error) => (error.name === "SecurityError" ? "refused" : "stopped"),
  );
  if (offline.copy === "whole") return;
  // Retries on a timer: no event fires when the server comes back or a hotel's login page is passed.
  timer = window.setTimeout(keepStoring, pause);
  pause = Math.min(2 * pause, LONGEST_PAUSE_MILLISECONDS);
}

function resume(): void {
  if (document.hidden) return;
  if (offline.copy === "stopped" || offline.copy === "refused") void keepStoring();
  // An installed app can stay open for weeks without ever loading a page.
  navigator.serviceWorker
    .getRegistration()
    .then((registration) => registration?.active && registration.update())
    .catch(() => {});
}

export function startServiceWorker(): void {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) {
    offline.copy = "refused";
    return;
  }
  addEventListener("online", resume);
  document.addEventListener("visibilitychange", resume);
  void keepStoring();
}
