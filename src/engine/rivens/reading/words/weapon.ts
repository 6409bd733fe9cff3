import type { RivenFamily, RivenStat } from "#engine/model/catalogue/rivens.ts";
import { bestOf } from "#engine/shared/lists.ts";
import type { Mark } from "../draft/doubts.ts";
import { align } from "./align.ts";
import type { GameLanguage, Lexicon } from "./lexicon.ts";

interface Clues {
  /** The folded title, up to the riven's name if that was found. */
  title: string;
  isBeforeName: boolean;
  /** For each line, the stats that it may be. */
  stats: RivenStat[][];
  /** The folded text after the card, where the FITS IN panel names a variant. */
  elsewhere: string;
  /** Those of the stats; empty if unknown. */
  languages: GameLanguage[];
}

const LONGEST = 32;

/** The family whose name best matches the title. On a tie there is none, and the player is asked, unless the two print the same name. */
export function readWeapon(
  { weapons }: Lexicon,
  { title, isBeforeName, stats, elsewhere, languages }: Clues,
): { families: RivenFamily[]; mark?: Mark } {
  const text = title.slice(-LONGEST);
  if (!text) return { families: [], mark: "missing" };
  // If the title ends with a whole weapon name, only a longer name with the same ending can match better.
  const ending =
    weapons.find(({ text: name }) => name === text || (name.length > 3 && text.endsWith(name)))
      ?.text ?? "";
  const tried = languages.flatMap((own) => (own === "zh" || own === "tc" ? ["zh", "tc"] : own));
  const isOfLanguage = (language: GameLanguage) =>
    language === "en" || tried.length === 0 || tried.includes(language);
  const candidates = weapons.filter(
    ({ text: name, language }) =>
      name.endsWith(ending.slice(-3)) && (isOfLanguage(language) || text.endsWith(name)),
  );
  const matches = candidates.flatMap(({ family, text: name }) => {
    const { score, share, start, end } = align(name, text, {
      before: 0,
      after: isBeforeName ? 0.6 : 0.05,
    });
    // Half of a Chinese name is enough to go on, but half of any other is not.
    const least = !isBeforeName
      ? 0.6
      : /\p{Script=Han}/u.test(name) && !/[a-z]/.test(name)
        ? 0
        : 0.3;
    if (share < least || score < 0) return [];
    const foreign = stats.filter((line) => !line.some(({ base }) => base[family.rivenClass]));
    const bonus = (elsewhere.includes(name) ? 1 : 0) - foreign.length * 0.75;
    return { family, name, share, start, isAtEnd: end === text.length, score: score + bonus };
  });

  const best = bestOf(matches, ({ score }) => score);
  if (!best) return { families: [], mark: "missing" };
  const { name, share, start, isAtEnd } = best;
  const rivals = matches.filter(({ family }) => family !== best.family);
  const tied = rivals.filter(({ score }) => score === best.score);
  if (tied.some((rival) => rival.name !== name)) return { families: [], mark: "missing" };
  const families = [...new Set([best, ...tied].map(({ family }) => family))];
  // Lex may be what is left of Aklex.
  const mayBeLonger = rivals.some((rival) => rival.name.endsWith(name) && rival.start < start);
  if (share === 1 && isAtEnd && !mayBeLonger && (isBeforeName || start === 0)) return { families };
  return { families, mark: share >= 0.6 && isBeforeName && !mayBeLonger ? "repaired" : "doubtful" };
}
