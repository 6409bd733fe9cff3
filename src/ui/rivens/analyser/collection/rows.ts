/** The collection's rows, and the ways to search and order them. */
import type { KeptRiven } from "#db/player/rivens.ts";
import { rolledStats, statOf } from "#engine/rivens/card/riven.ts";
import { usualAsking } from "#engine/rivens/prices/estimate.ts";
import type { Appraisal } from "#engine/rivens/verdict/appraisal.ts";
import { type Judgement, VERDICTS } from "#engine/rivens/verdict/verdict.ts";
import { cleanText, nameKey } from "#engine/shared/text.ts";
import type { GameData } from "#ui/game/data/load.ts";
import { rivenStatLabel, rivenTitle } from "#ui/game/labels/rivens.ts";
import { type Answer, answered } from "#ui/game/rivens/searches.ts";
import type { Kept } from "#ui/game/rivens/use-kept.ts";

export interface Row extends Kept<KeptRiven> {
  title: string;
  appraisal: Answer<Appraisal>;
  judgement: Judgement | undefined;
}

/** The player's own price, or else the estimate's. */
export const platinumOf = ({ stored, judgement }: Row) =>
  stored.asking ?? usualAsking(judgement?.price);

export const titleOf = (game: GameData, { riven }: Kept<KeptRiven>) =>
  riven ? rivenTitle(game, riven) : "";

/** Its name, stats and note, in the player's language and in English. */
function searchedText(game: GameData, { stored, riven, title }: Row): string {
  const words = riven && [
    riven.family,
    game.names.itemSearch(riven.family).initials ?? "",
    ...rolledStats(riven).flatMap(({ stat }) => [
      rivenStatLabel(stat),
      statOf(game.catalogue.rivens, stat).label,
    ]),
  ];
  return [title, ...(words ?? []), stored.note].map(nameKey).join(" ");
}

export function matching(game: GameData, rows: readonly Row[], text: string): readonly Row[] {
  const words = cleanText(text).split(" ").map(nameKey).filter(Boolean);
  if (words.length === 0) return rows;
  return rows.filter((row) => {
    const own = searchedText(game, row);
    return words.every((word) => own.includes(word));
  });
}

/** The highest first, and last the rows that have no such figure. */
const byMost = (figureOf: (row: Row) => number | undefined) => (a: Row, b: Row) =>
  (figureOf(b) ?? -Infinity) - (figureOf(a) ?? -Infinity) || 0;

const byVerdict = byMost(({ judgement }) => judgement && -VERDICTS.indexOf(judgement.verdict.kind));
const byStanding = byMost(({ appraisal }) => answered(appraisal)?.standing);

export const ORDERS = {
  newest: byMost(({ stored }) => stored.updatedAt),
  verdict: (a, b) => byVerdict(a, b) || byStanding(a, b),
  gain: byMost(({ appraisal }) => answered(appraisal)?.gain),
  price: byMost(platinumOf),
  name: (a, b) => a.title.localeCompare(b.title),
} satisfies Record<string, (a: Row, b: Row) => number>;

export type Order = keyof typeof ORDERS;
