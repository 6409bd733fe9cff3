import { isUnspaced, type Simplified, wordsOf } from "./fold.ts";

/** From the first character to just past the last. */
export type Span = readonly [number, number];

const LEAST_INSIDE = 3;

/** Where the typed words are in a text as it is shown. Each letter is marked once at most. */
export function spansIn(text: string, words: readonly string[], simplified: Simplified): Span[] {
  // For each folded letter, the character that it came from.
  const places: number[] = [];
  let rest = "";
  for (const [place, character] of text.split("").entries()) {
    const letters = wordsOf(character, simplified).join("");
    rest += letters;
    places.push(...Array.from(letters, () => place));
  }
  const startsWord = (at: number) => at === 0 || !/[a-zа-яё]/i.test(text[places[at] - 1]);

  const spans: Span[] = [];
  for (const word of words) {
    const found = [...rest.matchAll(new RegExp(`(?=${word})`, "g"))].map(({ index }) => index);
    const mayBeInside = word.length >= LEAST_INSIDE || isUnspaced(word);
    const start = found.find(startsWord) ?? (mayBeInside ? found.at(0) : undefined);
    if (start === undefined) continue;
    const end = start + word.length;
    spans.push([places[start], places[end - 1] + 1]);
    rest = rest.slice(0, start) + " ".repeat(word.length) + rest.slice(end);
  }
  return spans.sort(([a], [b]) => a - b);
}
