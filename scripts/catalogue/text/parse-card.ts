import { isDeepStrictEqual } from "node:util";
import type { Coverage, RankText } from "#engine/model/catalogue/types.ts";
import { type AnyStat, type Effect, kindOf } from "#engine/model/effects/effects.ts";
import type { Stat } from "#engine/model/effects/stats.ts";
import { tidy } from "../package.ts";
import { displayText, parseLine } from "./parse-line.ts";
import { parseUnitLine } from "./unit-lines.ts";

export interface ParsedCard<Of extends AnyStat = Stat> {
  effects: Effect<Of>[];
  coverage: Coverage[];
  weaponTag?: string;
}

/** The game's export signs an amount that a verb already takes away: "Enemies lose -18% Armor". */
const DOUBLE_NEGATIVE = /((?:\blose|失去|减少|減少|降低) ?)-(?=\d)/g;

/** A card's text at each rank. `extra` is what the package keeps outside the ranks. */
export function cardText(
  ranks: { stats: string[] }[],
  extra: string[],
  slash?: string,
): RankText[] {
  return ranks.map(({ stats }) => {
    const lines = stats.map((line) => displayText(line, slash).replace(DOUBLE_NEGATIVE, "$1"));
    // An arcane's top-rank bonus is listed twice: inside the first line, and as lines of its own.
    const [first = "", ...rest] = lines;
    const once = first.split("\n").filter((part, index) => index === 0 || !rest.includes(part));
    return {
      lines: [once.join("\n"), ...rest, ...extra.map((line) => displayText(line, slash))].filter(
        Boolean,
      ),
    };
  });
}

/** Cards round their values: percentages to the last digit that they print, and amounts to a tenth. */
function isNear({ stat }: Effect<AnyStat>, printed: number, exact: number): boolean {
  const lastDigit = Number.isInteger(tidy(100 * printed)) ? 0.01 : 0.001;
  return Math.abs(printed - exact) <= 1.01 * (kindOf(stat) === "flat" ? 0.05 : lastDigit);
}

const signature = ({ stat, when }: Effect<AnyStat>) => `${stat} ${when}`;

/** A sentence that runs over two lines prints its duration once, on the second. */
function shareDuration<Of extends AnyStat>(effects: Effect<Of>[]): Effect<Of>[] {
  return effects.map((item) => {
    const timed = effects.find(({ when, trigger }) => when[0] === item.when[0] && trigger?.seconds);
    return item.trigger && timed
      ? { ...item, trigger: { seconds: timed.trigger?.seconds, ...item.trigger } }
      : item;
  });
}

/** The effects of the highest rank, each with its own table where it does not grow in equal steps. */
function parseRanks<Of extends AnyStat>(
  text: RankText[],
  parse: (line: string) => { effects: Effect<Of>[]; coverage: Coverage; weaponTag?: string },
): ParsedCard<Of> {
  const parsed = text.map(({ lines }) => lines.map(parse));
  const top = parsed.at(-1) ?? [];
  const byRank = parsed.map((lines) => shareDuration(lines.flatMap(({ effects }) => effects)));

  const effects = (byRank.at(-1) ?? []).map((item, index, all) => {
    const copy = all.slice(0, index).filter((other) => signature(other) === signature(item)).length;
    const ranks = byRank.map(
      (own) => own.filter((other) => signature(other) === signature(item))[copy],
    );
    const values = ranks.map((own) => tidy(own?.value ?? 0));
    const isLinear = values.every(
      (value, rank) =>
        isNear(item, value, (item.value * (rank + 1)) / values.length) &&
        (rank === 0 || new Set(values).size > 1),
    );
    const triggers = ranks.flatMap((own) => own?.trigger ?? item.trigger ?? []);
    return {
      ...item,
      triggerByRank: triggers.every((own) => isDeepStrictEqual(own, item.trigger)) ? [] : triggers,
      value: tidy(item.value),
      byRank: isLinear ? [] : values,
      caps: item.caps.length > 0 ? ranks.map((own) => tidy(own?.caps[0] ?? 0)) : [],
    };
  });
  return {
    effects,
    coverage: top.map(({ coverage }) => coverage),
    weaponTag: top.find(({ weaponTag }) => weaponTag)?.weaponTag,
  };
}

export const parseCard = (text: RankText[], card: Parameters<typeof parseLine>[1]) =>
  parseRanks(text, (line) => parseLine(line, card));

export const parseUnitCard = (text: RankText[]) => parseRanks(text, parseUnitLine);
