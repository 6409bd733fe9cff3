import { proxy, ref } from "valtio";
import { askToPersist } from "../storage/persist.ts";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export const install = proxy({
  prompt: null as InstallPrompt | null,
  isInstalled:
    matchMedia("(display-mode: standalone)").matches ||
    ("standalone" in navigator && navigator.standalone === true),
});

/** The browser offers its prompt once, early, so this runs at start-up. */
export function watchInstall(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    install.prompt = ref(event as InstallPrompt);
  });
  addEventListener("appinstalled", () => {
    install.isInstalled = true;
    askToPersist();
  });
  if (install.isInstalled) askToPersist();
}

export async function promptInstall(): Promise<void> {
  const { prompt } = install;
  install.prompt = null;
  await prompt?.prompt();
}

/** An iPad's user agent says Macintosh, but no Mac has a touch screen. */
export const isIos = () =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
