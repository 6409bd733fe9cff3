/** Says how well the words around a value match each stat's label. */
import type { RivenStat } from "#engine/model/catalogue/rivens.ts";
import { sum } from "#engine/shared/numbers.ts";
import { align, weightOf } from "./align.ts";
import { labelsIn, likeliestLanguages } from "./language.ts";
import type { GameLanguage, Label, Lexicon } from "./lexicon.ts";

export interface LabelMatch {
  stat: RivenStat;
  score: number;
  share: number;
  /** The label is there in full, with nothing beside it but an icon. */
  isExact: boolean;
}

/** A label that matches less than this is no evidence by itself. */
export const LIKELY = 0.4;

/** Longer than any label with its note. */
const LONGEST = 64;

/** The penalty for each letter between a value and its label. */
const SKIPPED = 0.4;

/** How well one side of a label matches. `right` is the weight of its right letters, less that of the wrong. */
interface Part {
  score: number;
  right: number;
  isWhole: boolean;
}

export interface Surroundings {
  before: string;
  after: string;
  /** The rows that a wrapped label would run on to, or come from. */
  next: string;
  previous: string;
  isLabelFirst: boolean;
}

/** The labels that stand in full near a value. */
export const labelsNear = (lexicon: Lexicon, { previous, before, after, next }: Surroundings) =>
  labelsIn(
    lexicon,
    lexicon.fold((previous + before).slice(-LONGEST) + (after + next).slice(0, LONGEST * 2)),
  );

function matchesOf({ fold, words }: Lexicon, labels: Label[], around: Surroundings): LabelMatch[] {
  const start = (text: string) => fold(text.slice(0, LONGEST * 2)).slice(0, LONGEST);
  const end = (text: string) => fold(text.slice(-LONGEST * 2)).slice(-LONGEST);
  const after = start(around.after);
  const [before, ownBefore] = [end(around.previous + around.before), end(around.before)];
  // Up to a note, a comma or a price.
  const short = start(
    around.after.slice(0, LONGEST * 2).replace(/(\p{L}{2}.*?)([([,;|]| \d).*/u, "$1"),
  );
  const tails = [...new Set([short, after, start(around.after + around.next)])];

  /** The words after the value. Those on its own row that the label leaves over count against it. */
  function following({ stat, lead, tail }: Label, within: string): Part {
    const { score, share, start, end } = align(tail, within, { before: SKIPPED, after: 0 });
    const rest = weightOf(within.slice(end, after.length));
    const icon = words.icons.includes(stat.id) ? 2 : 0;
    const penalty = rest * (lead ? SKIPPED : 0.1);
    return {
      score: score - penalty,
      right: tail ? share * weightOf(tail) : 0,
      isWhole: rest < 2 && start <= icon,
    };
  }

  function preceding(text: string, within: string): Part {
    const { score, share, end } = align(text, within, { before: 0, after: SKIPPED });
    return { score, right: share * weightOf(text), isWhole: weightOf(within.slice(end)) < 2 };
  }

  function matchOf({ stat, text, languages }: Label, ...parts: Part[]): LabelMatch {
    const share = Math.round((sum(parts.map(({ right }) => right)) / weightOf(text)) * 1e4) / 1e4;
    const isExact = share === 1 && parts.every(({ isWhole }) => isWhole);
    // Short forms such as cc and ms occur inside other words.
    if (languages.length === 0 && !isExact && !(share === 1 && text.length > 8))
      return { stat, score: -Infinity, share: -1, isExact };
    return { stat, score: sum(parts.map(({ score }) => score)), share, isExact };
  }

  const matches = labels.flatMap((label) => {
    if (around.isLabelFirst && !label.lead) return matchOf(label, preceding(label.tail, ownBefore));
    const lead = label.lead ? [preceding(label.lead, before)] : [];
    return tails.map((tail) => matchOf(label, ...lead, following(label, tail)));
  });
  const best = new Map<RivenStat, LabelMatch>();
  for (const one of matches.sort((a, b) => b.score - a.score || +b.isExact - +a.isExact))
    if (!best.has(one.stat)) best.set(one.stat, one);
  return [...best.values()];
}

/**
 * One match for each stat, the best first. A garbled label is compared only with those of the card's
 * `languages`, if they are known: among fifteen languages, something would match it by chance.
 */
export function matchLabels(
  lexicon: Lexicon,
  around: Surroundings,
  languages: GameLanguage[],
): LabelMatch[] {
  const near = labelsNear(lexicon, around);
  const likely = [...languages.slice(0, 2), ...likeliestLanguages([near]).slice(0, 1)];
  const letters = new Set(
    lexicon.fold(around.before.slice(-LONGEST) + around.after.slice(0, LONGEST)),
  );
  const isWorthTrying = ({ text, languages }: Label) =>
    likely.length > 0
      ? languages.some((language) => likely.includes(language))
      : languages.includes("en") ||
        [...text].filter((one) => letters.has(one)).length * 2 >= text.length;
  return matchesOf(
    lexicon,
    [...new Set([...near, ...lexicon.labels.filter(isWorthTrying)])],
    around,
  );
}
