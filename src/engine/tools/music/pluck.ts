import { Random } from "#engine/shared/random.ts";

const SECONDS = 2;
/** How long the string takes to fall to a thousandth. */
const RING_SECONDS = 2.2;
/** Where it is plucked, as a part of its length. Near the bridge sounds like a shamisen. */
const PLUCK_POINT = 0.13;

interface Pluck {
  samples: Float32Array<ArrayBuffer>;
  /** The string is a whole number of samples long. Played at this speed, it is in tune. */
  speed: number;
}

/** A plucked string by Karplus and Strong's method: a burst goes round a loop that dulls it. */
export function pluck(pitch: number, sampleRate: number): Pluck {
  const frequency = 440 * 2 ** ((pitch - 69) / 12);
  const period = Math.round(sampleRate / frequency);
  const samples = new Float32Array(SECONDS * sampleRate);
  const random = new Random(pitch);
  for (let at = 0; at <= period; at++) {
    const along = at / period;
    const bend = Math.min(along / PLUCK_POINT, (1 - along) / (1 - PLUCK_POINT));
    samples[at] = bend - 0.5 + 0.5 * (random.next() - 0.5);
  }
  const loss = 0.001 ** (1 / (frequency * RING_SECONDS));
  for (let at = period + 1; at < samples.length; at++)
    samples[at] = (loss * (samples[at - period] + samples[at - period - 1])) / 2;
  // Averaging two neighbours makes the loop half a sample longer.
  return { samples, speed: (frequency * (period + 0.5)) / sampleRate };
}
