import { pluck } from "#engine/music/pluck.ts";

const STRING_VOLUME = 0.6;
const CLICK_SECONDS = 0.04;

let shared: { context: AudioContext; output: AudioNode } | undefined;
const plucks = new Map<number, { buffer: AudioBuffer; speed: number }>();

/** Browsers allow sound only after a tap or a key, so it starts with the first. */
function audio() {
  if (!shared) {
    const context = new AudioContext();
    const output = new DynamicsCompressorNode(context);
    output.connect(context.destination);
    shared = { context, output };
  }
  if (shared.context.state !== "running") shared.context.resume().catch(() => {});
  return shared;
}

function pluckOf(pitch: number, sampleRate: number) {
  const known = plucks.get(pitch);
  if (known) return known;
  const { samples, speed } = pluck(pitch, sampleRate);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  plucks.set(pitch, { buffer, speed });
  return { buffer, speed };
}

export type Speaker = ReturnType<typeof createSpeaker>;

/** Times are seconds on the sound card's clock. */
export function createSpeaker() {
  const { context, output } = audio();
  const volume = new GainNode(context, { gain: STRING_VOLUME });
  volume.connect(output);
  return {
    now: () => context.currentTime,
    /** Of what reaches the ear: wireless headphones are a fifth of a second behind. */
    heardTime: () => context.currentTime - (context.outputLatency || 0),
    strum(pitches: readonly number[], time = 0): void {
      for (const pitch of pitches) {
        const { buffer, speed } = pluckOf(pitch, context.sampleRate);
        const string = new AudioBufferSourceNode(context, { buffer, playbackRate: speed });
        string.connect(volume);
        string.start(time);
      }
    },
    click(time: number, isAccented: boolean): void {
      const tone = new OscillatorNode(context, { frequency: isAccented ? 1760 : 1320 });
      const fade = new GainNode(context);
      fade.gain.setTargetAtTime(0, time, CLICK_SECONDS / 5);
      tone.connect(fade).connect(volume);
      tone.start(time);
      tone.stop(time + CLICK_SECONDS);
    },
    /** Also silences what is scheduled. */
    close: () => volume.disconnect(),
  };
}

export const sound = (pitches: readonly number[]) => createSpeaker().strum(pitches);
