/** The builds of wfsim's public boards, each in its board's fight. */
import { sourcesOf } from "#engine/combat/hit/prepare.ts";
import { stockFight } from "#engine/combat/rules/stock-fights.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { freshBuild } from "#engine/model/builds/fresh-build.ts";
import {
  BONUS_ELEMENT_RANGE,
  BONUS_ELEMENTS,
  type WeaponBuild,
  withMode,
} from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import type { Switch } from "#engine/model/effects/conditions.ts";
import { controlKey } from "#engine/model/effects/effects.ts";
import { AIMS, type Crowd } from "#engine/model/enemies/fight.ts";
import { mainModes } from "#engine/model/items/modes.ts";
import { weaponNamed, withMods, withPerks } from "./named-build.ts";

export interface RivalBuild {
  board: string;
  weapon: string;
  played: string;
  killsPerMinute: number;
  mods: string[];
  arcanes?: string[];
  perks?: string[];
  bonusElement?: string;
}

const BOARDS = new Map<string, { crowd: Crowd; aims: boolean }>([
  ["single_target", { crowd: "alone", aims: true }],
  ["single_target_no_aim", { crowd: "alone", aims: false }],
  ["group_clear", { crowd: "grid", aims: true }],
]);

export const isCrowdBoard = ({ board }: RivalBuild) => BOARDS.get(board)?.crowd === "grid";

/** The weapon with nothing chosen. */
export function freshOnBoard(catalogue: Catalogue, { board, weapon }: RivalBuild): WeaponBuild {
  const own = BOARDS.get(board);
  if (!own) throw new Error(`no fight is simulated for the board ${board}`);
  const aim = own.aims ? AIMS.heads : AIMS.body;
  const fight = { ...stockFight(catalogue.bestiary, "current", "levelCap", aim), crowd: own.crowd };
  const fresh = freshBuild(weaponNamed(catalogue, weapon), fight);
  return own.aims ? fresh : withScenario(fresh, { levels: { aiming: 0, zoomed: 0 } });
}

/** On the boards a bonus that nothing ends starts full, since any player can have earned it beforehand. */
export function withLastingBonuses(build: WeaponBuild): WeaponBuild {
  const levels = { ...build.scenario.levels };
  for (const source of sourcesOf(build)) {
    for (const { when, trigger, stacks } of source.effects) {
      const isLasting = trigger && !trigger.seconds && !trigger.shots && !trigger.until;
      if (isLasting && source.kind === "perk" && trigger.chance === undefined)
        levels[controlKey(source, when[0] as Switch, stacks)] = stacks;
    }
  }
  return withScenario(build, { levels });
}

/** One for each mode of the listed form, since the board does not say which was fired. */
export function listedBuilds(catalogue: Catalogue, listed: RivalBuild): WeaponBuild[] {
  const fresh = freshOnBoard(catalogue, listed);
  const { mods, arcanes = [], perks = [], bonusElement, played } = listed;
  const type = BONUS_ELEMENTS.find((own) => own === bonusElement);
  if (bonusElement && !type) throw new Error(`no bonus element is called ${bonusElement}`);
  const modes = mainModes(fresh.weapon).filter(
    ({ incarnon }) => incarnon === (played !== "normalForm"),
  );
  if (modes.length === 0) throw new Error(`${fresh.weapon.name} cannot be played as ${played}`);
  return modes.map((mode) => ({
    ...withMods(catalogue, withPerks(withMode(fresh, mode), perks), [...mods, ...arcanes]),
    bonusElement: type ? { type, value: BONUS_ELEMENT_RANGE.max } : null,
  }));
}
