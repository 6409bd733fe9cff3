/** One timer for all countdowns. Each tick reads the clock, so they are right after the device sleeps. */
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

/** Also calls `listener` when the page comes back into view. Returns a function that stops it. */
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
