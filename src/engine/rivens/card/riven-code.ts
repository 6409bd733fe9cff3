/** Rivens to codes and back. `docs/formats.md` lists the extension's letters. */
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import type { RivenFamily, RivenStat, Rivens } from "#engine/model/catalogue/rivens.ts";
import { fromBase62, toBase62 } from "#engine/shared/base62.ts";
import { clamp } from "#engine/shared/numbers.ts";
import { failed, ok, type Result } from "#engine/shared/result.ts";
import { LINK_LIMIT } from "#engine/shared/text.ts";
import { type CodeText, EXTENSION_VERSION, formatCodeText, parseCodeText } from "./code-text.ts";
import { findFamily } from "./families.ts";
import { impliedDisposition, rivenOfCard } from "./printed-card.ts";
import {
  MAX_RANK,
  nameOrderOf,
  RIVEN_POLARITIES,
  type Riven,
  ROLL_STEPS,
  rolledStats,
  statOf,
  withNameOrder,
} from "./riven.ts";

export type RivenCodeProblem =
  { kind: "tooLong" | "damaged" | "newerVersion" } | { kind: "unknownWeapon"; weapon: string };

/** Version 1, until December 2019, holds printed values. Version 2 holds rolls. */
export type CodeVersion = 1 | 2;

const toNumber = (roll: number) => Math.round(roll * ROLL_STEPS) - 4000;
const toRoll = (number: number) => (number + 4000) / ROLL_STEPS;
/** The most that four digits of base 62 hold. */
const LARGEST = 62 ** 4 - 1;

export function rivenCode(rivens: Rivens, riven: Riven): string {
  const codeOf = (id: string) => statOf(rivens, id).code;
  const stats = rolledStats(riven).map(({ stat, roll }) => ({
    id: codeOf(stat),
    number: clamp(toNumber(roll), -LARGEST, LARGEST),
  }));
  const fields = new Map<string, string>();
  if (riven.rank !== MAX_RANK) fields.set("r", toBase62(riven.rank));
  if (riven.polarity) fields.set("p", riven.polarity[0]);
  if (riven.locked) fields.set("l", codeOf(riven.locked));
  if (riven.disposition) fields.set("d", toBase62(Math.round(riven.disposition * 1000)));
  // A curse rolled under 0.8 has a negative number, and would pass for version 1.
  if (riven.curse && toNumber(riven.curse.roll) < 0) fields.set("v", "2");
  return formatCodeText({
    weapon: riven.family,
    nameIds: nameOrderOf(rivens, riven).map(codeOf),
    mastery: riven.mastery,
    rerolls: riven.rerolls,
    stats,
    version: EXTENSION_VERSION,
    fields,
  });
}

/** Only version 1 has signs, so a negative curse means version 1. */
const versionOf = ({ stats, nameIds, fields }: CodeText): CodeVersion =>
  fields.size === 0 && stats[nameIds.length]?.number < 0 ? 1 : 2;

function extensionOf({ fields }: CodeText, stats: readonly RivenStat[]) {
  const polarity = RIVEN_POLARITIES.find((name) => name[0] === fields.get("p"));
  const locked = stats.find(({ code }) => code === fields.get("l"))?.id;
  const disposition = fromBase62(fields.get("d")?.slice(0, 4) ?? "") / 1000;
  return {
    rank: clamp(fromBase62(fields.get("r") ?? toBase62(MAX_RANK)), 0, MAX_RANK),
    ...(polarity && { polarity }),
    ...(locked && { locked }),
    ...(disposition > 0 && { disposition }),
  };
}

/** Undefined unless the text has 2 or 3 known buffs, at most one curse, and no stat twice. */
export function rivenOfText(
  rivens: Rivens,
  family: RivenFamily,
  text: CodeText,
  version = versionOf(text),
): Riven | undefined {
  const withCode = (id: string) => rivens.stats.find(({ code }) => code === id) ?? [];
  const stats = text.stats.flatMap(({ id }) => withCode(id));
  const count = text.nameIds.length;
  if (new Set(stats).size < text.stats.length || ![0, 1].includes(stats.length - count))
    return undefined;

  const nameOrder = text.nameIds.flatMap(withCode).map(({ id }) => id);
  const isNamed = stats.slice(0, count).every(({ id }) => nameOrder.includes(id));
  const laidOut = <Line>(lines: Line[]) => ({
    family: family.name,
    buffs: lines.slice(0, count),
    ...(lines[count] && { curse: lines[count] }),
    mastery: text.mastery,
    rerolls: text.rerolls,
    ...extensionOf(text, stats),
  });
  let riven: Riven = laidOut(
    stats.map(({ id }, index) => ({ stat: id, roll: toRoll(text.stats[index].number) })),
  );
  if (version === 1) {
    const card = laidOut(
      stats.map(({ id, unit }, index) => {
        const shown = text.stats[index].number / 10;
        // Faction damage was a percentage then.
        return { stat: id, printed: unit === "multiplier" ? 1 + shown / 100 : shown };
      }),
    );
    riven = rivenOfCard(rivens, { ...card, disposition: impliedDisposition(rivens, card) });
  }
  return isNamed ? withNameOrder(rivens, riven, nameOrder) : riven;
}

/** Takes base64 or the bare text. If `version` is not given, it is guessed from the text. */
export function readRivenCode(
  catalogue: Catalogue,
  code: string,
  version?: CodeVersion,
): Result<Riven, RivenCodeProblem> {
  if (code.length > LINK_LIMIT) return failed({ kind: "tooLong" });
  const text = parseCodeText(code);
  if (!text) return failed({ kind: "damaged" });
  if (text.version !== EXTENSION_VERSION) return failed({ kind: "newerVersion" });
  const family = findFamily(catalogue, text.weapon);
  if (!family) return failed({ kind: "unknownWeapon", weapon: text.weapon });
  const riven = rivenOfText(catalogue.rivens, family, text, version);
  return riven ? ok(riven) : failed({ kind: "damaged" });
}
