/** One timer for every countdown. Each tick reads the clock, so nothing drifts over a sleep. */
import { useSyncExternalStore } from "react";
import { SECOND } from "#engine/shared/time.ts";
import { currentTime } from "./device-clock.ts";

const listeners = new Set<() => void>();
let timer: ReturnType<typeof setTimeout> | undefined;

function wind(): void {
  clearTimeout(timer);
  if (listeners.size > 0) timer = setTimeout(tick, SECOND - (currentTime() % SECOND));
}

function tick(): void {
  wind();
  for (const listener of listeners) listener();
}

document.addEventListener("visibilitychange", tick);

/** Also calls when the page comes back into view. Returns the way to stop. */
export function onEverySecond(listener: () => void): () => void {
  listeners.add(listener);
  if (listeners.size === 1) wind();
  return () => listeners.delete(listener);
}

const thisSecond = () => Math.floor(currentTime() / SECOND) * SECOND;

/** The time. The component renders again when `watched` gives another value: by default, each second. */
export function useNow(watched = (now: number): unknown => now): number {
  useSyncExternalStore(onEverySecond, () => watched(thisSecond()));
  return thisSecond();
}
