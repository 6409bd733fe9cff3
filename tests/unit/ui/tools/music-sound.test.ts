import { afterAll, expect, test, vi } from "vitest";
import { holdAudio } from "#ui/tools/music/sound/audio.ts";

afterAll(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test("asks for playback only while it sounds, and resumes after an interruption", () => {
  const page = new EventTarget();
  const audioSession = { type: "auto" };
  vi.useFakeTimers();
  vi.stubGlobal("navigator", { audioSession });
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal(
    "DynamicsCompressorNode",
    class {
      connect() {}
    },
  );
  vi.stubGlobal(
    "AudioContext",
    class {
      state = "suspended";
      resume = async () => Object.assign(this, { state: "running" });
      suspend = async () => Object.assign(this, { state: "suspended" });
    },
  );

  const { context, release } = holdAudio();
  const status = () => [audioSession.type, context.state];
  holdAudio().release();
  vi.runAllTimers();
  expect(status()).toEqual(["playback", "running"]);

  context.state = "interrupted";
  page.dispatchEvent(new Event("visibilitychange"));
  expect(status()).toEqual(["playback", "running"]);

  release();
  vi.runAllTimers();
  page.dispatchEvent(new Event("pointerup"));
  expect(status()).toEqual(["auto", "suspended"]);
});
