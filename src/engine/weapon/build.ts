import type { FireMode, Host, StanceCombo, Weapon } from "../catalogue/types.ts";
import type { Assumptions, Faction } from "../effects/conditions.ts";
import { DAMAGE_TYPES, type DamageType } from "../effects/damage-types.ts";
import type { RuleSetId, Target } from "../enemy/target.ts";
import { type Build, withScenario } from "../loadout/build.ts";
import { emptyLoadout, equippedIn, withoutKinds } from "../loadout/loadout.ts";
import { sum } from "../numbers.ts";
import { type Goal, goalsFor } from "./goals.ts";

export const BONUS_ELEMENTS = [
  "impact",
  "heat",
  "cold",
  "electricity",
  "toxin",
  "magnetic",
  "radiation",
] as const satisfies readonly DamageType[];

export const BONUS_ELEMENT_RANGE = { min: 0.25, max: 0.6 };

interface BonusElement {
  type: DamageType;
  value: number;
}

export const BASE_STATS = [
  "critChance",
  "critMultiplier",
  "statusChance",
  "pellets",
  "fireRate",
  "magazine",
  "reloadSeconds",
  ...DAMAGE_TYPES,
] as const;

export type BaseStat = (typeof BASE_STATS)[number];

/** What the figures assume about the fight. */
interface Scenario extends Assumptions {
  goal: Goal;
  rules: RuleSetId;
  target: Target | null;
  /** Which faction mods count while there is no target. */
  faction: Faction | null;
  /** Metres from the muzzle to the target. */
  distance: number;
  stanceInput: StanceCombo["input"];
  /** Auto-fill on melee keeps a slot for range, and one for combo duration. */
  requireRange: boolean;
  requireCombo: boolean;
  /** Seconds that burst damage is measured over; 0 ignores reloads. A setting, so not in links. */
  burstWindow: number;
}

/** Plain, immutable data: the builder, its undo history, links and the optimiser all hold this. */
export interface WeaponBuild extends Build {
  weapon: Weapon;
  mode: FireMode;
  /** For each Incarnon tier, the position of the chosen perk. */
  perks: readonly (number | null)[];
  bonusElement: BonusElement | null;
  /** Replace the mode's own figures, for when the game is newer than our data. */
  overrides: Partial<Record<BaseStat, number>>;
  scenario: Scenario;
}

export function newBuild(weapon: Weapon, mode = weapon.modes[0]): WeaponBuild {
  return {
    weapon,
    mode,
    loadout: emptyLoadout(weapon),
    buffs: [],
    perks: weapon.tiers.map(() => null),
    bonusElement: null,
    overrides: {},
    polarities: null,
    scenario: {
      goal: goalsFor(weapon, mode)[0],
      rules: "current",
      target: null,
      faction: null,
      headshotChance: 0,
      distance: 0,
      preset: "typical",
      levels: {},
      stanceInput: "neutral",
      requireRange: true,
      requireCombo: true,
      burstWindow: 0,
    },
  };
}

export { withScenario };

/** Overrides describe one mode, so they do not follow to another. */
export function withMode(build: WeaponBuild, mode: FireMode): WeaponBuild {
  const goals = goalsFor(build.weapon, mode);
  const goal = goals.includes(build.scenario.goal) ? build.scenario.goal : goals[0];
  return withScenario({ ...build, mode, overrides: {} }, { goal });
}

/** The weapon as mods see it: an Incarnon Genesis takes some tags away. */
export function hostOf({ weapon, mode, perks }: WeaponBuild): Host {
  const hasGenesis = mode.incarnon || perks.some((perk) => perk !== null);
  return hasGenesis ? weapon : { ...weapon, tags: [...weapon.tags, ...weapon.tagsWithoutGenesis] };
}

export const chosenPerks = ({ weapon, perks }: WeaponBuild) =>
  perks.flatMap((perk, tier) => (perk === null ? [] : { ...weapon.tiers[tier].perks[perk], tier }));

/** The combos of the equipped stance, or of an exalted weapon's own. */
export const combosOf = ({ weapon, loadout }: WeaponBuild): StanceCombo[] =>
  equippedIn(loadout).find(({ mod }) => mod.combos.length > 0)?.mod.combos ??
  weapon.melee?.combos ??
  [];

export function chosenCombo(build: WeaponBuild): StanceCombo | undefined {
  const combos = combosOf(build);
  return combos.find(({ input }) => input === build.scenario.stanceInput) ?? combos[0];
}

/** Other parts on a modular weapon: the mods stay wherever the new weapon has a slot of the same kind. */
export function withWeapon(build: WeaponBuild, weapon: Weapon): WeaponBuild {
  const loadout = weapon.slots.map(({ kind }, slot) =>
    build.weapon.slots[slot]?.kind === kind ? build.loadout[slot] : null,
  );
  const position = build.weapon.modes.indexOf(build.mode);
  return withMode({ ...build, weapon, loadout }, weapon.modes[position] ?? weapon.modes[0]);
}

/** Empties the eight ordinary slots. */
export const withoutMods = (build: WeaponBuild): WeaponBuild => ({
  ...build,
  loadout: withoutKinds(build.weapon, build.loadout, ["mod"]),
});

export const comboMultiplierSum = ({ hits }: StanceCombo) =>
  sum(hits.map(({ multiplier }) => multiplier));
