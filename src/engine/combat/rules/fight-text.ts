/** A fight as text: its kind, and the enemy where that is the player's to choose. */
import type { Bestiary } from "#engine/model/catalogue/enemies.ts";
import { FIGHT_KINDS, type Fight, hasOwnEnemy } from "#engine/model/enemies/fight.ts";
import type { RuleSetId } from "#engine/model/enemies/target.ts";
import { readOneOf } from "#engine/shared/text-values.ts";
import { stockFight } from "./stock-fights.ts";
import { writeTarget } from "./target-text.ts";

const NO_STACKS = "noStacks";

/** `kind`, then `:noStacks` for a custom fight without kill stacks. */
export const writeFightKind = ({ fightKind, killStacks }: Fight) =>
  fightKind === "custom" && !killStacks ? `${fightKind}:${NO_STACKS}` : fightKind;

export function readFightKind(
  text: string,
  bestiary: Bestiary,
  rules: RuleSetId,
): Fight | undefined {
  const [name, ...flags] = text.split(":");
  const kind = readOneOf(name, FIGHT_KINDS);
  if (!kind || flags.some((flag) => flag !== NO_STACKS)) return undefined;
  const fight = stockFight(bestiary, rules, kind);
  return kind === "custom" ? { ...fight, killStacks: flags.length === 0 } : fight;
}

export const writeOwnEnemy = ({ fightKind, enemies: [enemy] }: Fight) =>
  enemy && hasOwnEnemy(fightKind) ? writeTarget(enemy) : "";
