import { useEffect, useEffectEvent } from "react";
import { type SharedItems, takeShared } from "#db/caches/shared-items.ts";

let hasLooked = false;

/** Picks up what the share sheet sent. `onShared` gets undefined if the app was opened for a share but nothing arrived. */
export function useShared(onShared: (items?: SharedItems) => void): void {
  const take = useEffectEvent(onShared);
  useEffect(() => {
    const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (!new URLSearchParams(location.search).has("shared") || load?.type !== "navigate") return;
    if (hasLooked) return;
    hasLooked = true;
    takeShared().then(take, () => take());
  }, []);
}
