/** Checks a reading's layout, values and name against the game's rules. Marks what fails and infers the rank, but changes no value. */

import { RIVEN_CLASSES, type RivenClass, type Rivens } from "#engine/model/catalogue/rivens.ts";
import { bestOf } from "#engine/shared/lists.ts";
import { likeliestDisposition, OLD_DISPOSITIONS, type Span } from "../../card/printed-card.ts";
import { familyOf, MAX_RANK, ROLL, statOf } from "../../card/riven.ts";
import { DISPOSITION } from "../../card/values.ts";
import { idsOf, type RawReading, type Reading, withMark } from "./reading.ts";
import { commonSpan, misfitCount, misfitsOf, spansOf } from "./strength.ts";

/** Most cards are seen at the highest rank or unranked. */
const RANKS = [MAX_RANK, 0, 1, 2, 3, 4, 5, 6, 7];

/** The family's class or, for an unknown weapon, the classes that can have the most of these stats. */
export function possibleClasses(rivens: Rivens, family: string | undefined, stats: string[]) {
  if (family) return [familyOf(rivens, family).rivenClass];
  const count = (rivenClass: RivenClass) =>
    stats.filter((id) => statOf(rivens, id).base[rivenClass]).length;
  const most = Math.max(...RIVEN_CLASSES.map(count));
  return RIVEN_CLASSES.filter((rivenClass) => count(rivenClass) === most);
}

/** Each rank that the values allow, with its likeliest disposition. `isKnown` means today's disposition or a variant's last one. */
function scalesOf(strength: Span, known: number[]) {
  return RANKS.flatMap((rank) => {
    const min = Math.max(OLD_DISPOSITIONS.min, strength.min / (rank + 1));
    const max = Math.min(OLD_DISPOSITIONS.max, strength.max / (rank + 1));
    if (min > max) return [];
    const disposition = likeliestDisposition({ min, max }, known);
    const isUsual = rank === MAX_RANK || rank === 0;
    const isToday = disposition === DISPOSITION;
    return { rank, disposition, isToday, isKnown: isUsual && known.includes(disposition) };
  });
}

/** The buffs whose rolls contradict the name, which lists the best roll first. */
function outOfOrder({ stats, nameOrder = [], marks }: RawReading, spans: (Span | undefined)[]) {
  const places = marks.name
    ? []
    : nameOrder.map((id) => stats.findIndex(({ stat }) => stat === id));
  return places.flatMap((earlier, index) =>
    places.slice(index + 1).flatMap((later) => {
      const [better, worse] = [spans[earlier], spans[later]];
      return better && worse && better.max * ROLL.min < worse.min * ROLL.max
        ? [earlier, later]
        : [];
    }),
  );
}

export function checked(rivens: Rivens, raw: RawReading): Reading {
  const family = raw.family ? familyOf(rivens, raw.family) : undefined;
  const known = [DISPOSITION, ...(family?.variants.map(({ disposition }) => disposition) ?? [])];
  const classes = possibleClasses(rivens, raw.family, idsOf(raw.stats));
  const rivenClass = bestOf(classes, (one) => -misfitCount(rivens, one, raw.stats)) ?? "rifle";
  const spans = spansOf(rivens, rivenClass, raw.stats);
  const { suspects } = misfitsOf(spans);
  const sound = spans.filter((span, index) => span && !suspects.includes(index));
  const misfits = suspects.length > 0 || !family ? suspects : outOfOrder(raw, spans);
  const stats = raw.stats.map((stat, index) =>
    misfits.includes(index) ? withMark(stat, "doubtful") : stat,
  );

  const scales = scalesOf(commonSpan(sound), known);
  // With Show Ranked ticked, a card of any rank prints the values of the highest.
  const mayShowRanked = scales.some(({ rank, isToday }) => rank === MAX_RANK && isToday);
  const scale =
    scales.find(
      ({ rank, disposition }) =>
        rank === raw.rank && (known.includes(disposition) || !mayShowRanked),
    ) ??
    scales.find(({ isKnown, isToday }) => isKnown && isToday) ??
    scales.find(({ isKnown }) => isKnown) ??
    scales.find(({ rank, isToday }) => rank === MAX_RANK || isToday) ??
    scales[0];
  const { rank, disposition } = scale;
  const marks = { ...raw.marks };
  const isPlain = scale.isKnown && (scale.isToday || rank === 0);
  if (sound.length === 0 && raw.rank === undefined) marks.rank = "missing";
  else if (rank !== raw.rank && (raw.rank !== undefined || !isPlain)) marks.rank = "doubtful";

  const curses = stats.filter(({ isCurse }) => isCurse).length;
  const buffs = stats.length - curses;
  // Without its curse, a card looks like one of a higher disposition.
  const ifCursed = scalesOf(commonSpan(spansOf(rivens, rivenClass, stats, true)), known);
  const lacksCurse =
    curses === 0 && !known.includes(disposition) && ifCursed.some(({ isKnown }) => isKnown);
  if (buffs < 2 || buffs > 3 || curses > 1 || lacksCurse) marks.layout = "doubtful";
  return { ...raw, stats, rank, disposition, marks };
}
