/** Reads words such as `axi survival` or `sp void cascade` as a filter of the fissures. */
import { t } from "@lingui/core/macro";
import { CalendarClock } from "lucide-react";
import { isUnspaced, type Simplified, wordsOf } from "#engine/search/fold.ts";
import { MAX_NAME_LENGTH } from "#engine/shared/text.ts";
import { type FissureFilter, fissureChoices } from "#engine/world/fissures.ts";
import type { WorldNames } from "#ui/game/data/world-names.ts";
import { titleOf } from "#ui/game/labels/reminders.ts";
import type { Result } from "./result.ts";

export interface FoundFissures {
  result: Result;
  /** How many things the words name. */
  fields: number;
}

/** Fewer letters start too many words. */
const LEAST_START = 3;

/** The game's own spellings, where the feed has another, and players' short ones. */
const OTHER_TYPES: Record<string, string[]> = {
  Extermination: ["Exterminate"],
  Defense: ["Defence"],
  "Mobile Defense": ["Mobile Defence", "MD"],
  "Void Cascade": ["Cascade"],
  "Void Flood": ["Flood"],
};

/** `isNamed`: the words say that fissures are meant, which `steel path` alone does not. */
type Meant = FissureFilter & { isNamed?: true };

function phrasesOf(name: WorldNames["name"]): [string[], Meant][] {
  const { tiers, types } = fissureChoices([]);
  return [
    [["fissures", "void fissures", "relics", t`Void fissures`, t`Fissures`], { isNamed: true }],
    ...tiers.map((tier): [string[], Meant] => [[tier, name(tier)], { tier }]),
    ...types.map((type): [string[], Meant] => [
      [type, name(type), ...(OTHER_TYPES[type] ?? [])],
      { type },
    ]),
    [["steel path", "sp", t`Steel Path`], { isSteelPath: true }],
    [["railjack", t`Railjack`], { isRailjack: true }],
    [["void storms"], { isRailjack: true, isNamed: true }],
  ];
}

/** The reader gives a result only if it understands every word, and they narrow the fissures. */
export function fissureReader(name: WorldNames["name"], simplified: Simplified) {
  const phrases = phrasesOf(name).flatMap(([texts, filter]) =>
    texts.map((text) => ({ text: wordsOf(text, simplified).join(""), filter })),
  );
  const phraseOf = (typed: string) =>
    phrases.find(({ text }) => text === typed) ??
    phrases.find(
      ({ text }) => typed.length >= (isUnspaced(typed) ? 2 : LEAST_START) && text.startsWith(typed),
    );

  function filterOf(words: string[]): Meant | undefined {
    if (words.length === 0) return {};
    for (let count = words.length; count > 0; count--) {
      const phrase = phraseOf(words.slice(0, count).join(""));
      if (!phrase) continue;
      const rest = filterOf(words.slice(count));
      return rest && { ...phrase.filter, ...rest };
    }
    return undefined;
  }

  return (text: string): FoundFissures | undefined => {
    const words = wordsOf(text.slice(0, MAX_NAME_LENGTH), simplified);
    const meant = filterOf(words.flatMap((word) => (isUnspaced(word) ? [...word] : word)));
    const { isNamed, ...fissures } = meant ?? {};
    const isFiltered = Object.keys(fissures).length > 0;
    if (!meant || !isFiltered || !(isNamed || meant.tier || meant.type)) return undefined;
    return {
      fields: Object.keys(meant).length,
      result: {
        key: "/alerts#fissures",
        name: titleOf({ kind: "fissure", ...fissures }, name),
        alias: "",
        tags: "",
        type: t`Event`,
        icon: CalendarClock,
        link: { to: "/alerts", hash: "fissures", state: { fissures } },
      },
    };
  };
}
