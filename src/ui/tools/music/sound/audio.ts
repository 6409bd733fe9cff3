/** The audio context runs only while something is sounding, since the player may have the game or a call on. */

/** Lets the last note ring out, and avoids a restart between one tap and the next. */
const LINGER_MILLISECONDS = 3000;

let shared: { context: AudioContext; output: AudioNode } | undefined;
let holders = 0;
let lingering: ReturnType<typeof setTimeout> | undefined;

/** An iPhone's silent switch mutes the page unless the session is "playback", but that pauses other apps' sound. */
function setSession(type: "playback" | "auto"): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = type;
}

/** Resumes without checking the state: iOS also has "interrupted", and a suspend may be in progress. */
function resume(): void {
  if (holders > 0 || lingering) shared?.context.resume().catch(() => {});
}

function start() {
  const context = new AudioContext();
  const output = new DynamicsCompressorNode(context);
  output.connect(context.destination);
  // Resumes after a call or a locked screen. A touch permits sound only on pointerup.
  for (const type of ["visibilitychange", "focus", "pointerup"])
    addEventListener(type, () => document.hidden || resume(), { capture: true });
  return { context, output };
}

function rest(): void {
  lingering = undefined;
  shared?.context.suspend().catch(() => {});
  setSession("auto");
}

/** Starts the audio, which browsers allow only after a tap or a key. Call `release` once when done. */
export function holdAudio() {
  clearTimeout(lingering);
  holders++;
  setSession("playback");
  shared ??= start();
  resume();
  return {
    ...shared,
    release(): void {
      if (--holders === 0) lingering = setTimeout(rest, LINGER_MILLISECONDS);
    },
  };
}
