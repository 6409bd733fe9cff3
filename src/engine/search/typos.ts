import Fuse from "fuse.js";

const THRESHOLD = 0.4;
/** The most letters that Fuse compares at once. */
export const MAX_PATTERN_LENGTH = 32;
const LEAST_LETTERS = 3;
/** A guess that is worse than the best by more than this is not offered. */
const MARGIN = 0.1;
const MOST_GUESSES = 3;
/** Of two words that start alike, the one that is nearer the typed length is likelier. */
const PER_EXTRA_LETTER = 0.01;

/** How many of the typed letters the start of a word lacks, in any order. */
function lacking(typed: string, word: string): number {
  let start = word.slice(0, typed.length + 1);
  let count = 0;
  for (const letter of typed) {
    if (start.includes(letter)) start = start.replace(letter, "");
    else count++;
  }
  return count;
}

/** The known words that a mistyped one may stand for, the likeliest first. */
export function guessesFor(text: string, known: readonly string[]): string[] {
  const typed = text.slice(0, MAX_PATTERN_LENGTH);
  if (typed.length < LEAST_LETTERS) return [];
  const most = Math.max(1, Math.floor(typed.length / 4));
  const near = known.filter(
    (word) => word.length >= typed.length - most && lacking(typed, word) <= most,
  );
  // To Fuse, two swapped letters are two errors, which is too many for a short word.
  const swaps = Array.from(
    typed.slice(1),
    (letter, place) => typed.slice(0, place) + letter + typed[place] + typed.slice(place + 2),
  );
  const guesses = [
    ...near
      .filter((word) => swaps.some((swap) => word.startsWith(swap)))
      .map((item) => ({ item, score: 1 / typed.length })),
    ...new Fuse(near, { threshold: THRESHOLD, distance: 10, includeScore: true }).search(typed),
  ]
    .map(({ item, score = 0 }) => ({
      item,
      cost:
        score +
        lacking(typed, item) / typed.length / 2 +
        PER_EXTRA_LETTER * Math.abs(item.length - typed.length),
    }))
    .sort((a, b) => a.cost - b.cost);
  const likely = guesses.filter(({ cost }) => cost <= guesses[0].cost + MARGIN);
  return [...new Set(likely.map(({ item }) => item))].slice(0, MOST_GUESSES);
}
