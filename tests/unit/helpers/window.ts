import { afterEach, beforeEach, vi } from "vitest";

/** Stands in for the window's events, which Node lacks. */
export function stubWindowEvents() {
  const events = new EventTarget();
  beforeEach(() => {
    for (const name of ["addEventListener", "removeEventListener"])
      vi.stubGlobal(name, events[name].bind(events));
  });
  afterEach(() => void vi.unstubAllGlobals());
  return events;
}
