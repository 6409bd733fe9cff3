/** Every label and weapon name that a card can have, in the form that `fold` gives them for comparing. */
import type { RivenFamily, RivenStat, Rivens } from "#engine/model/catalogue/rivens.ts";
import { nameKey } from "#engine/shared/text.ts";
import { statOf } from "../card/riven.ts";

export const CARD_WORDS_FORMAT = 1;

/** `data/riven-words.json` explains `stats` and `syllables`. */
export interface CardWords {
  format: number;
  stats: Record<string, { printed: string[]; typed?: string[]; icon?: boolean }>;
  syllables: Record<string, string>;
  /** The names of each family and its variants, in every language. */
  weapons: Record<string, string[]>;
  /** The Simplified form of each Traditional character above. */
  simplified: Record<string, string>;
}

export interface Label {
  stat: RivenStat;
  text: string;
  /** Where the label stands: `after` the value or `around` it. A `typed` label is players' shorthand. */
  form: "after" | "around" | "typed";
}

export interface Lexicon {
  rivens: Rivens;
  words: CardWords;
  /** Drops case, spaces and punctuation, and merges what readers confuse: l and I, 0 and O, 擊 and 击. */
  fold(text: string): string;
  labels: Label[];
  weapons: { family: RivenFamily; text: string }[];
}

export function lexiconOf(rivens: Rivens, words: CardWords): Lexicon {
  const fold = (text: string) =>
    nameKey(text)
      .replace(/[l1]/g, "i")
      .replace(/0/g, "o")
      .replace(/\p{Script=Han}/gu, (character) => words.simplified[character] ?? character);

  const labels = Object.entries(words.stats).flatMap(([id, { printed, typed = [] }]) => {
    const stat = statOf(rivens, id);
    const forms = new Map<string, Label["form"]>(typed.map((text) => [fold(text), "typed"]));
    for (const line of printed) {
      const form = line.startsWith("{v}") ? "after" : "around";
      const label = line.replace("{v}", "");
      // A note in brackets and the unit of a time may each be left out.
      for (const text of [label, label.replace(/[(（].*/, ""), label.replace(/^(s | 秒)/, "")])
        forms.set(fold(text), form);
    }
    return [...forms].map(([text, form]) => ({ stat, text, form }));
  });

  const weapons = rivens.families.flatMap((family) =>
    [...new Set((words.weapons[family.name] ?? [family.name]).map(fold))].map((text) => ({
      family,
      text,
    })),
  );
  return { rivens, words, fold, labels, weapons };
}
