import { useEffect, useState } from "react";

export const canKeepAwake = "wakeLock" in navigator;

/** Keeps the screen on while `isWanted`. Returns whether the device refused, as it does to save power. */
export function useWakeLock(isWanted: boolean): boolean {
  const [isRefused, setRefused] = useState(false);
  useEffect(() => {
    if (!isWanted || !canKeepAwake) return undefined;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser takes the lock away whenever the page is hidden.
    function request(): void {
      if (document.hidden) return;
      lock = navigator.wakeLock.request().catch(() => undefined);
      void lock.then((held) => setRefused(!held));
    }
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      void lock?.then((held) => held?.release());
    };
  }, [isWanted]);
  return isWanted && isRefused;
}
