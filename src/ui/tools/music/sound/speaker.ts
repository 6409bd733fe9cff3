import { pluck } from "#engine/tools/music/pluck.ts";
import { holdAudio } from "./audio.ts";

const STRING_VOLUME = 0.6;
const CLICK_SECONDS = 0.04;

const plucks = new Map<number, { buffer: AudioBuffer; speed: number }>();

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
  const { context, output, release } = holdAudio();
  const volume = new GainNode(context, { gain: STRING_VOLUME });
  volume.connect(output);
  return {
    now: () => context.currentTime,
    /** The time being heard now: wireless headphones are a fifth of a second behind. */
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
    /** Lets what is scheduled ring out. */
    release,
    /** Silences it. */
    close(): void {
      volume.disconnect();
      release();
    },
  };
}

export function sound(pitches: readonly number[]): void {
  const speaker = createSpeaker();
  speaker.strum(pitches);
  speaker.release();
}
