import { cleanup } from "@testing-library/react";
import { Window } from "happy-dom";
import { afterEach, beforeEach, vi } from "vitest";

/** Gives React a page to render hooks in. Vitest's own DOM environment would keep the catalogue from reading its files. */
export function giveEachTestAPage(): void {
  beforeEach(() => {
    const window = new Window();
    vi.stubGlobal("window", window);
    vi.stubGlobal("document", window.document);
  });
  afterEach(async () => {
    vi.useRealTimers();
    cleanup();
    // React finishes its work in a later task, and looks at the window then.
    await new Promise((resolve) => setImmediate(resolve));
    vi.unstubAllGlobals();
  });
}
