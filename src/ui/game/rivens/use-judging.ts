import { useMemo } from "react";
import { listItems } from "#db/player/items.ts";
import { writeFightKind, writeOwnEnemy } from "#engine/combat/rules/fight-text.ts";
import { type Ranking, rankedBuildOf } from "#engine/links/ranking.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import type { FireMode, Weapon } from "#engine/model/catalogue/types.ts";
import { familyOfItem } from "#engine/model/items/item-family.ts";
import { variantsOf } from "#engine/rivens/card/families.ts";
import { familyOf } from "#engine/rivens/card/riven.ts";
import {
  type GainSettings,
  marketSettings,
  type RivenQuestion,
  rivenQuestionOf,
} from "#engine/rivens/gain/question.ts";
import type { Ownership } from "#engine/rivens/verdict/verdict.ts";
import { bestOf } from "#engine/shared/lists.ts";
import { useJob } from "#ui/shared/hooks/use-job.ts";
import { useStored } from "#ui/shared/storage/reading.ts";
import { loadRankingOrNone } from "../data/ranking.ts";
import { useGame } from "../data/use-game.ts";
import { useGainSettings } from "./gain-goal.ts";

/** How this player's rivens are judged. */
export interface Judging {
  settings: GainSettings;
  questionOf(weapon: Weapon, mode?: FireMode): RivenQuestion;
  /** The one with this id, or else the quickest that the player owns, or else the quickest. */
  variantOf(family: string, id?: string): Weapon | undefined;
  /** What a price rests on. With the default settings it is the player's own question. */
  marketQuestionOf(family: string): RivenQuestion | undefined;
  ownershipOf(family: string): Ownership;
}

/** By the settings' text. Answers are remembered by their question, so it stays the same object from page to page. */
const asked = new WeakMap<Catalogue, Map<string, Map<string, RivenQuestion>>>();
/** The market's, the player's, and the two before those. */
const SETTINGS_KEPT = 4;

function askerFor(
  catalogue: Catalogue,
  settings: GainSettings,
  ranking: Ranking,
): Judging["questionOf"] {
  const { fight, rules, burstWindow, inventory, goals } = settings;
  const text = JSON.stringify([
    [writeFightKind(fight), writeOwnEnemy(fight), fight.crowd, fight.headshotChance],
    [rules, goals, burstWindow, inventory.preset, inventory.ranks],
    Object.keys(ranking).length,
  ]);
  const known = [...(asked.get(catalogue) ?? [])];
  const questions = known.find(([own]) => own === text)?.[1] ?? new Map<string, RivenQuestion>();
  const others = known.filter(([own]) => own !== text).slice(1 - SETTINGS_KEPT);
  asked.set(catalogue, new Map([...others, [text, questions]]));
  function ask(weapon: Weapon, mode?: FireMode): RivenQuestion {
    const start = rankedBuildOf(catalogue, ranking, weapon.id);
    return { ...rivenQuestionOf(catalogue, weapon, settings, mode), starts: start ? [start] : [] };
  }
  return (weapon, mode) => {
    const key = `${weapon.id} ${mode?.id}`;
    const question = questions.get(key) ?? ask(weapon, mode);
    questions.set(key, question);
    return question;
  };
}

/** Undefined until the player's settings are read. */
export function useJudging(): Judging | undefined {
  const { catalogue } = useGame();
  const [settings, items] = [useGainSettings(), useStored(listItems)];
  // Without the ranking, a search starts from nothing.
  const { answer: ranking } = useJob([], loadRankingOrNone);
  return useMemo(() => {
    if (!settings || !items || !ranking) return undefined;
    const stored = items === "unavailable" ? [] : items;
    const markedAs = (wanted: boolean) => {
      const marked = new Set(
        stored.flatMap(({ id, isOwned }) => (isOwned === wanted ? familyOfItem(id) : [])),
      );
      return ({ id }: Weapon) => marked.has(familyOfItem(id));
    };
    const [isOwned, isDisowned] = [true, false].map(markedAs);
    // Only an import lists every weapon. One tick says nothing of the others.
    const isComplete = stored.some(({ gameConfigs }) => gameConfigs);
    const marketQuestion = askerFor(catalogue, marketSettings(catalogue), ranking);
    const weaponsOf = (family: string) => variantsOf(catalogue, familyOf(catalogue.rivens, family));
    const quickest = (weapons: Weapon[]) =>
      bestOf(weapons.toReversed(), ({ id }) => 1 / (ranking[id]?.seconds ?? Infinity));
    return {
      settings,
      questionOf: askerFor(catalogue, settings, ranking),
      variantOf(family, id) {
        const weapons = weaponsOf(family);
        return (
          weapons.find((own) => own.id === id) ??
          quickest(weapons.filter(isOwned)) ??
          quickest(weapons)
        );
      },
      marketQuestionOf(family) {
        const weapon = quickest(weaponsOf(family));
        return weapon && marketQuestion(weapon);
      },
      ownershipOf(family) {
        if (weaponsOf(family).some(isOwned)) return "owned";
        return isComplete || weaponsOf(family).some(isDisowned) ? "unowned" : "unknown";
      },
    };
  }, [catalogue, settings, items, ranking]);
}
