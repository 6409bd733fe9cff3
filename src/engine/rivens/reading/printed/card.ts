import type { RivenFamily, RivenStat, Rivens } from "#engine/model/catalogue/rivens.ts";
import { permutations } from "#engine/shared/lists.ts";
import { MAX_RANK } from "../../card/riven.ts";
import { DISPOSITION } from "../../card/values.ts";
import type { RawReading, ReadStat } from "../draft/reading.ts";
import { commonSpan, spansOf } from "../draft/strength.ts";
import { ANYWHERE, align, weightOf } from "../words/align.ts";
import { LIKELY } from "../words/labels.ts";
import type { Lexicon } from "../words/lexicon.ts";
import { findNames, readName } from "../words/names.ts";
import { readWeapon } from "../words/weapon.ts";
import type { CardTerms } from "./card-terms.ts";
import { type ChosenStat, isSignedAsCurse, MOST_STATS } from "./choose-stats.ts";
import { MISFIT_COST } from "./choose-values.ts";
import { FOOTER, rankOfDrain } from "./footer.ts";
import { chooseLayout } from "./layout.ts";
import type { StatLine } from "./stat-lines.ts";

/** The part of a text that belongs to one card. */
export interface CardText {
  /** For quoting it to the player. */
  text: string;
  /** Everything before the first stat: the drain, stray characters from the artwork, and the title. */
  head: string;
  /** The words of the title that name the weapon, where the grammar has told them. */
  weapon?: string;
  lines: StatLine[];
  /** The text from the footer on, or from the name on if there is no footer. */
  foot: string;
  terms: CardTerms;
}

/** A title has two rows, and the artwork behind it may add a third. */
const TITLE_ROWS = 3;
const LONGEST_TITLE = 80;

const likelyStats = ({ labels }: StatLine): RivenStat[] =>
  labels
    .filter(({ share, score }) => share >= LIKELY && score > labels[0].score - 1)
    .map(({ stat }) => stat);

/** A row between the last stat and the footer may be a curse whose number was lost, unless it continues that stat's label. */
function hasStrayRow({ labels, fold }: Lexicon, { stat, line }: ChosenStat, foot: string): boolean {
  const own = labels.filter((label) => label.stat === stat).map(({ text }) => text);
  const rows = line?.below ?? [];
  const end = rows.findIndex((row) => row.search(FOOTER) >= 0);
  return (
    foot.search(FOOTER) === 0 &&
    rows
      .slice(0, end < 0 ? undefined : end)
      .map(fold)
      .some((row) => weightOf(row) > 5 && own.every((text) => align(row, text, ANYWHERE).share < 0))
  );
}

/** Whether the values fit today's disposition, unranked or at the highest rank. */
function isOfToday(rivens: Rivens, { family, stats }: { family?: RivenFamily; stats: ReadStat[] }) {
  const { min, max } = commonSpan(family ? spansOf(rivens, family.rivenClass, stats) : []);
  return [DISPOSITION, DISPOSITION * (MAX_RANK + 1)].some(
    (strength) => strength >= min && strength <= max,
  );
}

export function readCard(
  lexicon: Lexicon,
  { head, weapon, lines, foot, terms }: CardText,
): RawReading {
  const { rivens, fold } = lexicon;
  const titleRows = head.trim().split("\n").slice(-TITLE_ROWS).join("\n").slice(-LONGEST_TITLE);
  const title = fold(titleRows);
  const likely = lines.map(likelyStats).filter(({ length }) => length > 0);
  const spelt = findNames(lexicon, titleRows).map(({ syllables }) => syllables);
  const name = readName(
    lexicon,
    title,
    spelt,
    lines.flatMap((line) =>
      likelyStats(line)
        .slice(0, 1)
        // A line with no sign may be the curse, so it adds nothing to a name that is spelt in full.
        .filter((stat) => !(isSignedAsCurse(stat, line) ?? spelt.length > 0)),
    ),
  );
  const { families, mark } = readWeapon(lexicon, {
    title: weapon ? fold(weapon) : title.slice(0, name?.start),
    isBeforeName: weapon !== undefined || name !== undefined,
    stats: [...likely, ...(name?.buffs ?? [])],
    elsewhere: fold(foot),
    languages: lines.flatMap(({ languages }) => languages),
  });

  // Vinquibus has a riven for its rifle and one for its blade, and only the values may tell which.
  const [{ family, chosen, stats, cost, hasUnreadLine }, namesake] = (
    families.length > 0 ? families : [undefined]
  )
    .map((family) => ({ family, ...chooseLayout(rivens, lines, name, family) }))
    .sort((a, b) => a.cost - b.cost || +isOfToday(rivens, b) - +isOfToday(rivens, a));
  const isFamilyOpen = namesake !== undefined && namesake.cost < cost + MISFIT_COST;

  const buffs = chosen.filter(({ isCurse }) => !isCurse);
  // A few spliced stats share their syllables, so a name may allow more than one order.
  const orders = permutations(buffs).filter(
    (order) =>
      order.length === name?.buffs.length &&
      order.every(({ stat }, index) => name.buffs[index].includes(stat)),
  );
  const isNameOfBuffs = orders.length > 0;
  const last = chosen.find(({ line }) => line === lines.at(-1));
  const mayLackCurse = last !== undefined && !last.isCurse && hasStrayRow(lexicon, last, foot);
  // A stat with no value is marked as missing, which would hide a doubt about the stat itself.
  const hasBareGuess = chosen.some(({ line, mark }) => mark && line?.number.digits === "");
  const isUnsure = hasBareGuess || ((hasUnreadLine || mayLackCurse) && stats.length < MOST_STATS);
  return {
    ...terms,
    family: family?.name,
    name: name?.text,
    nameOrder: orders.length === 1 ? orders[0].map(({ stat }) => stat.id) : undefined,
    stats,
    rank: terms.rank ?? rankOfDrain(head),
    marks: {
      ...terms.marks,
      family: isFamilyOpen ? "doubtful" : mark,
      name: !name
        ? "missing"
        : !isNameOfBuffs
          ? "doubtful"
          : name.share < 1
            ? "repaired"
            : undefined,
      layout: isUnsure ? "doubtful" : undefined,
    },
  };
}
