import fc from "fast-check";
import {
  isSpliced,
  makeRiven,
  nameOrderOf,
  statOf,
  statsOfClass,
} from "#engine/rivens/card/riven.ts";
import { cardLines } from "#engine/rivens/card/values.ts";
import { readText } from "#engine/rivens/reading/text/read-text.ts";
import { GAME_LANGUAGES, lexiconOf } from "#engine/rivens/reading/words/lexicon.ts";
import { compileCardWords } from "../../../scripts/catalogue/riven-words.ts";
import { catalogue } from "./builds.ts";

export const { rivens } = catalogue;
export const words = compileCardWords(rivens);
export const lexicon = lexiconOf(rivens, words);

export const readAll = (text) => readText(lexicon, text).readings;
export const read = (text) => readAll(text)[0];
export const valuesOf = ({ stats }) =>
  stats.map(({ stat, value, isCurse }) => [stat, value, isCurse]);
export const marksOf = ({ stats }) => stats.map(({ mark }) => mark);
export const printedOf = (riven) =>
  cardLines(rivens, riven).map(({ stat, printed, isCurse }) => [stat.id, printed, isCurse]);

/** Reading is slower than most of the engine, so its properties run a share of the usual cases. */
export const fewer = (share = 3) => ({
  numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / share),
});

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

/** A Vinquibus card does not always say whether it is the rifle's or the blade's. */
export const anyPlainRiven = anyRiven.filter(({ family }) => !family.startsWith("Vinquibus"));

/** `wording` picks among a stat's wordings. Only the mainland client translates a name into Chinese. */
export const CLIENTS = {
  ...Object.fromEntries(GAME_LANGUAGES.map((language) => [language, { language }])),
  mainland: { language: "zh", wording: -1, isMainland: true },
};

function printedName(riven, { language, isMainland }) {
  const { syllables = {} } = words.languages[language];
  const stats = nameOrderOf(rivens, riven).map((id) => statOf(rivens, id));
  const word = (latin) => (language === "zh" && !isMainland ? latin : (syllables[latin] ?? latin));
  const prefixes = stats.slice(0, -1).map(({ prefix }) => word(prefix));
  const name = `${prefixes.join("-")}${isMainland ? "·" : ""}${word(stats.at(-1).suffix)}`;
  return name[0].toUpperCase() + name.slice(1);
}

/** A card's text as a client prints it. */
export function printedCard(riven, client) {
  const { lines, weapons, footer } = words.languages[client.language];
  const stats = cardLines(rivens, riven).map(({ stat, printed }) => {
    const sign = stat.unit === "multiplier" ? "x" : printed < 0 ? "" : "+";
    const wordings = lines[stat.id];
    return wordings.at((client.wording ?? 0) % wordings.length).replace("{v}", sign + printed);
  });
  const title = `${weapons[riven.family]?.[0] ?? riven.family} ${printedName(riven, client)}`;
  const foot = `${footer.replace("{v}", riven.mastery)} ${riven.rerolls ? `↻${riven.rerolls}` : ""}`;
  return [title, ...stats, foot].join("\n");
}
