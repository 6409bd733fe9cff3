import { nameKey } from "#engine/shared/text.ts";

/** Drops case, accents, spaces and punctuation, and merges what readers confuse: l and I, 0 and O, 擊 and 击. */
export type Fold = (text: string) => string;

/** Cyrillic letters that look Latin are among them: the game's own strings mix the two. */
// biome-ignore format: a table
const LOOKALIKES: Record<string, string> = {
  l: "i", 1: "i", ı: "i", ł: "i", 0: "o", ß: "ss",
  а: "a", е: "e", і: "i", о: "o", р: "p", с: "c", у: "y", х: "x",
};

export const foldWith =
  (simplified: Record<string, string>): Fold =>
  (text) =>
    nameKey(text.normalize("NFD").replace(/[\u0300-\u036f]/g, "")).replace(
      /[^a-km-z]/gu,
      (character) => LOOKALIKES[character] ?? simplified[character] ?? character,
    );
