/** Splits printed text into cards, at their names, their footers and their weapons. */

import { tokensOf } from "../trade/tokens.ts";
import { LIKELY } from "../words/labels.ts";
import type { Lexicon } from "../words/lexicon.ts";
import { findNames, type SpeltName } from "../words/names.ts";
import type { CardText } from "./card.ts";
import { type CardTerms, printedTerms } from "./card-terms.ts";
import { isSignedAsCurse, MOST_STATS } from "./choose-stats.ts";
import { FOOTER } from "./footer.ts";
import { sortOut } from "./interleaved.ts";
import { findStatLines, inDoubt, NAME, type StatLine } from "./stat-lines.ts";

/** A text, and the places of what stands in it. */
interface Page {
  lexicon: Lexicon;
  text: string;
  names: SpeltName[];
  lines: StatLine[];
  footers: { at: number }[];
  /** Those that start a row. */
  weapons: { at: number }[];
}

function pageOf(lexicon: Lexicon, text: string): Page {
  const names = findNames(lexicon, text);
  // The end of a name may read as a label: Visitox 80.
  const nameless =
    names
      .map(
        ({ at, end }, index) =>
          text.slice(names[index - 1]?.end ?? 0, at) + text.slice(at, end).replace(/./g, NAME),
      )
      .join("") + text.slice(names.at(-1)?.end ?? 0);
  return {
    lexicon,
    text,
    names,
    lines: findStatLines(lexicon, nameless),
    footers: Array.from(text.matchAll(FOOTER), ({ index }) => ({ at: index })),
    weapons: tokensOf(lexicon.phrasebook, text, names).filter(
      ({ kind, at }) => kind === "weapon" && text[at - 1] === "\n",
    ),
  };
}

const between = <Item extends { at: number }>(items: Item[], from: number, to: number) =>
  items.filter(({ at }) => at >= from && at < to);

const isSame = (one: StatLine, other: StatLine) =>
  one.labels[0].stat === other.labels[0].stat &&
  one.number.digits.replace(/\D/g, "") === other.number.digits.replace(/\D/g, "");

/** The lock panel's lines may fall among the cards'. */
const withoutRepeats = (lines: StatLine[], allowed: number) =>
  lines.filter(
    (line, index) =>
      lines.slice(Math.max(0, index - 3 * MOST_STATS), index).filter((other) => isSame(line, other))
        .length < allowed,
  );

/** What follows the card before: the drain, the artwork and the title. */
function headBefore({ text, names, lines, footers }: Page, end: number): string {
  const row = text.lastIndexOf("\n", end - 1);
  const last = Math.max(
    ...[lines, footers].map((items) => items.findLast(({ at }) => at < row)?.at ?? -1),
  );
  const name = names.findLast((own) => own.end < end);
  return text.slice(Math.max(last < 0 ? 0 : text.indexOf("\n", last), name?.end ?? 0), end);
}

/** Where the card with these lines ends, if another follows with no name. `buffs` is the least that it has. */
function endOf(page: Page, lines: StatLine[], buffs: number, to: number) {
  const [footer] = between(page.footers, lines[1]?.at ?? to, to);
  const own = between(lines, 0, footer?.at ?? to);
  const [weapon] = between(page.weapons, own[buffs - 1]?.at ?? to, own.at(-2)?.at ?? 0);
  if (weapon) return { end: weapon.at };
  const stats = new Set(
    own.flatMap(({ labels: [{ stat, share }] }) => (share >= LIKELY ? stat : [])),
  );
  if (stats.size < MOST_STATS + 2)
    return { end: footer?.at ?? to, hasFooter: footer !== undefined };
  const curse = own.findIndex(
    (line, index) => index >= buffs && isSignedAsCurse(line.labels[0].stat, line),
  );
  return {
    end: own[curse >= 0 && curse < MOST_STATS ? curse + 1 : MOST_STATS - 1].at,
    isGuess: true,
  };
}

/** The cards up to the next name. Only the first can have one. */
function cardsBetween(page: Page, from: number, to: number, name?: SpeltName): CardText[] {
  const { lexicon, text } = page;
  const cards: CardText[] = [];
  let rest = between(page.lines, from, to);
  for (let title = name, isCut = false; title || rest.length >= 2; title = undefined) {
    const {
      end,
      hasFooter,
      isGuess = false,
    } = endOf(page, rest.slice(0, 4 * MOST_STATS), title?.syllables.length ?? 2, to);
    const lines = withoutRepeats(between(rest, 0, end), 1);
    rest = rest.filter(({ at }) => at >= end);
    const first = lines[0]?.at ?? end;
    // A title may run on past a part that is a name by itself: Lexi-argi, then tin.
    const runOn =
      title && lines[0] ? text.slice(title.end, first).split("\n").slice(0, 2).join("") : "";
    const head = headBefore(page, title?.end ?? first) + runOn;
    const stop = rest.length >= 2 ? rest[0].at : to;
    const body = text.slice(title?.end ?? first, stop);
    const foot = hasFooter ? text.slice(end, stop) : body;
    cards.push({
      text: [head.trim().split("\n").at(-1), ...lines.map(({ text }) => text)].join(" "),
      head,
      lines: isGuess || isCut ? lines.map(inDoubt) : lines,
      foot,
      terms: printedTerms(lexicon, head + body, foot),
    });
    isCut = isGuess;
  }
  return cards;
}

/** Both cards are rolls of one riven, so their footers should agree. */
function checkedAgainst(terms: CardTerms, twin: CardTerms): CardTerms {
  const markOf = (field: "masteryRank" | "rerolls") =>
    terms.marks[field] ?? (terms[field] === twin[field] ? undefined : "doubtful");
  return { ...terms, marks: { masteryRank: markOf("masteryRank"), rerolls: markOf("rerolls") } };
}

/** The two cards of a reroll screen, if the second's title comes before the first has ended. */
function interleavedCards(page: Page, first: SpeltName, second: SpeltName, to: number) {
  const { lexicon, text } = page;
  const isCutShort =
    withoutRepeats(between(page.lines, first.end, second.at), 1).length <= first.syllables.length &&
    between(page.footers, first.end, second.at).length === 0;
  const feet = between(page.footers, second.end, to);
  const end = feet.length > 1 ? text.indexOf("\n", feet[1].at) + 1 || to : to;
  const lines = withoutRepeats(between(page.lines, first.end, Math.min(end, to)), 2);
  if (!isCutShort || lines.length < MOST_STATS || lines.length > MOST_STATS * 2 + 2)
    return undefined;

  const foots = [0, 1].map((side) =>
    feet.length > 1 ? text.slice(feet[side].at, feet[side + 1]?.at ?? to) : "",
  );
  const terms = foots.map((foot) => printedTerms(lexicon, foot, foot));
  const bare = [first, second].map((name, side) => {
    const head = headBefore(page, name.end);
    return {
      text: head.trim().split("\n").at(-1) ?? "",
      head,
      lines: [],
      foot: foots[side],
      terms: checkedAgainst(terms[side], terms[1 - side]),
    };
  });
  const cards = sortOut(lexicon, [first, second], bare, lines);
  return cards && [...cards, ...cardsBetween(page, end, to)];
}

export function splitCards(lexicon: Lexicon, text: string): CardText[] {
  const page = pageOf(lexicon, text);
  const { names } = page;
  const startOf = (index: number) => names[index]?.at ?? text.length;
  const cards = cardsBetween(page, 0, startOf(0));
  for (let index = 0; index < names.length; index++) {
    const [name, next] = [names[index], names[index + 1]];
    const pair = next && interleavedCards(page, name, next, startOf(index + 2));
    cards.push(...(pair || cardsBetween(page, name.end, startOf(index + 1), name)));
    if (pair) index++;
  }
  return cards;
}
