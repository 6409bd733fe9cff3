import fc from "fast-check";
import {
  isSpliced,
  makeRiven,
  nameOrderOf,
  rivenName,
  statOf,
  statsOfClass,
} from "#engine/rivens/card/riven.ts";
import { cardLines } from "#engine/rivens/card/values.ts";
import { lexiconOf } from "#engine/rivens/reading/lexicon.ts";
import { compileCardWords } from "../../../scripts/catalogue/riven-words.ts";
import { catalogue } from "./builds.ts";

export const { rivens } = catalogue;
export const words = compileCardWords(rivens);
export const lexicon = lexiconOf(rivens, words);

const roll = fc.integer({ min: 900, max: 1100 }).map((thousandths) => thousandths / 1000);

export const anyRiven = fc.constantFrom(...rivens.families).chain((family) => {
  const own = statsOfClass(rivens, family.rivenClass).filter(({ unit }) => unit !== "unknown");
  const rolled = (stats) =>
    fc.record({ stat: fc.constantFrom(...stats.map(({ id }) => id)), roll });
  return fc
    .record({
      family: fc.constant(family.name),
      buffs: fc.uniqueArray(rolled(own.filter(({ canBeBuff }) => canBeBuff)), {
        minLength: 2,
        maxLength: 3,
        selector: ({ stat }) => stat,
      }),
      curse: fc.option(rolled(own.filter(({ canBeCurse }) => canBeCurse)), {
        nil: undefined,
        freq: 3,
      }),
      rank: fc.constantFrom(0, 8),
      mastery: fc.integer({ min: 8, max: 16 }),
      rerolls: fc.nat(300),
    })
    .filter(({ buffs, curse }) => !buffs.some(({ stat }) => stat === curse?.stat))
    .filter(({ buffs }) => buffs.filter(({ stat }) => isSpliced(statOf(rivens, stat))).length < 2)
    .map(makeRiven);
});

/** By client: which of a stat's printed lines, which of a family's names, and the footer's word. */
export const CLIENTS = {
  english: { lines: [0], weapon: 0, footer: "MR" },
  simplified: { lines: [1], weapon: 1, footer: "段位" },
  traditional: { lines: [2, 1], weapon: 2, footer: "精通段位" },
  mainland: { lines: [1], weapon: 1, footer: "段位", isTranslated: true },
};

function translatedName(riven) {
  const stats = nameOrderOf(rivens, riven).map((id) => statOf(rivens, id));
  const word = (syllable) => words.syllables[syllable] ?? syllable;
  return `${stats
    .slice(0, -1)
    .map(({ prefix }) => word(prefix))
    .join("-")}·${word(stats.at(-1).suffix)}`;
}

/** A card's text as a client prints it. */
export function printedCard(riven, { lines, weapon, footer, isTranslated }) {
  const stats = cardLines(rivens, riven).map(({ stat, printed }) => {
    const line = lines.map((index) => words.stats[stat.id].printed[index]).find(Boolean);
    const sign = stat.unit === "multiplier" ? "x" : printed < 0 ? "" : "+";
    return line.replace("{v}", sign + printed);
  });
  const names = words.weapons[riven.family];
  const name = isTranslated ? translatedName(riven) : rivenName(rivens, riven);
  const title = `${names[weapon] ?? names[0]} ${name}`;
  return [title, ...stats, `${footer} ${riven.mastery} ${riven.rerolls || ""}`].join("\n");
}
