/** The sound card, held only while something sounds: the player may have the game or a call on. */

/** Lets the last string ring out, and spares a restart between one tap and the next. */
const LINGER_MILLISECONDS = 3000;

let shared: { context: AudioContext; output: AudioNode } | undefined;
let holders = 0;
let lingering: ReturnType<typeof setTimeout> | undefined;

/** An iPhone's silent switch mutes a page that does not ask for playback, which pauses other apps' sound. */
function setSession(type: "playback" | "auto"): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = type;
}

/** Whatever its state: iOS has "interrupted" too, and a suspension may be under way. */
function resume(): void {
  if (holders > 0 || lingering) shared?.context.resume().catch(() => {});
}

function start() {
  const context = new AudioContext();
  const output = new DynamicsCompressorNode(context);
  output.connect(context.destination);
  // After a call or a locked screen. A finger allows sound only when it lifts.
  for (const type of ["visibilitychange", "focus", "pointerup"])
    addEventListener(type, () => document.hidden || resume(), { capture: true });
  return { context, output };
}

function rest(): void {
  lingering = undefined;
  shared?.context.suspend().catch(() => {});
  setSession("auto");
}

/** Browsers allow sound only after a tap or a key, so it starts with the first. Call `release` once. */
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
