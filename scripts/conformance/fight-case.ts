/** A fight case's setup and conditions, as an ordinary build. */

import { prepare, sourcesOf } from "#engine/combat/hit/prepare.ts";
import { CURRENT } from "#engine/combat/rules/current/rules.ts";
import { enemyTarget } from "#engine/combat/rules/rule-sets.ts";
import { activateBuff, buffApplies } from "#engine/model/builds/buffs.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { newBuild, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { makeAttack, makeMode, makeWeapon } from "#engine/model/catalogue/defaults.ts";
import type { Weapon } from "#engine/model/catalogue/types.ts";
import { isSwitch, type Preset } from "#engine/model/effects/conditions.ts";
import { damageVector, isDamageType } from "#engine/model/effects/damage-types.ts";
import { controlsUsedBy, effect, type UsedControl } from "#engine/model/effects/effects.ts";
import { isStat } from "#engine/model/effects/stats.ts";
import { eventOf } from "#engine/model/effects/triggers.ts";
import { type Target, USUAL_ENCOUNTER } from "#engine/model/enemies/target.ts";
import { type NamedMod, weaponNamed, withMods, withPerks } from "../named-build.ts";
import { caseTarget, typeNamed } from "./mechanics-case.ts";

export interface FightWhen {
  preset?: Preset;
  part?: "body" | "head" | "weakPoint";
  tier?: number;
  attack?: number;
  on?: string[];
  /** By the name of a mod, perk or weapon, or of a status on the enemy. */
  stacks?: Record<string, number>;
  statusTypes?: number;
  combo?: number;
  sniperCombo?: number;
  firstShot?: boolean;
  /** A bonus for hits that are not critical wins its roll. */
  rolled?: boolean;
  metresFromCentre?: number;
  fromStacks?: number;
  seconds?: number;
}

interface CaseSetup {
  weapon: string | null;
  mode?: string;
  perks?: string[];
  mods?: NamedMod[];
  effects?: Record<string, number>;
  forceProc?: string;
  enemy?: Partial<Pick<Target, "level" | "steelPath" | "eximus" | "armorStrip">> & {
    id?: string;
    head?: number;
    overguardLeft?: number;
  };
  /** Without a weapon: a plain hit under an ability, or the figures of an attenuation rule. */
  hit?: number;
  strength?: number;
  incoming?: number;
  multishot?: number;
  maxHealth?: number;
  capShare?: number;
  dpsBeforeCrit?: number;
}

export interface FightCase {
  id: string;
  topic?: string;
  source?: string;
  setup: CaseSetup;
  checks: { quantity: string; when?: FightWhen; expected: unknown; tolerance?: number }[];
}

export function given(value: number | undefined, name: string): number {
  if (value === undefined) throw new Error(`the case gives no ${name}`);
  return value;
}

const plainGun = (hit: number) =>
  makeWeapon({
    name: "Case",
    category: "rifle",
    tags: ["GUN"],
    modes: [
      makeMode({
        name: "Case",
        trigger: "auto",
        attacks: [makeAttack({ name: "Case", damage: damageVector({ impact: hit }) })],
      }),
    ],
  });

/** Extra bonuses go among the weapon's own effects, which are not from mods. */
function caseWeapon(catalogue: Catalogue, setup: CaseSetup): Weapon {
  const { weapon: name, hit, effects = {}, forceProc } = setup;
  const weapon = name ? weaponNamed(catalogue, name) : plainGun(given(hit, "weapon or hit"));
  const extra = Object.entries(effects).map(([stat, value]) => {
    if (!isStat(stat)) throw new Error(`no stat is called ${stat}`);
    return effect(stat, value);
  });
  const forced = forceProc ? [typeNamed(forceProc)] : [];
  const modes = weapon.modes.map((mode) => ({
    ...mode,
    attacks: mode.attacks.map((attack) => ({
      ...attack,
      forcedProcs: [...new Set([...attack.forcedProcs, ...forced])],
    })),
  }));
  return { ...weapon, modes, effects: [...weapon.effects, ...extra] };
}

const lettersOf = (text: string) => text.toLowerCase().replace(/%27|[^a-z]/g, "");

/** A case that gives an ability's strength names the ability only in its id or its source. */
function caseBuffs({ buffs }: Catalogue, { id, source = "", setup }: FightCase, weapon: Weapon) {
  if (setup.strength === undefined) return [];
  const scaled = buffs.filter((own) => own.power?.unit === "strength" && buffApplies(weapon, own));
  const [buff] = [id, source].flatMap((text) =>
    scaled.filter(({ name }) => lettersOf(text).includes(lettersOf(name))),
  );
  if (!buff) throw new Error("the case names no ability");
  return [{ ...activateBuff(buff), power: 100 * setup.strength }];
}

function fightTarget({ bestiary }: Catalogue, { setup }: FightCase): Target {
  const { id, head, overguardLeft: overguard = 0, ...encounter } = setup.enemy ?? {};
  if (!id) return caseTarget(bestiary, { head, overguard });
  const level = bestiary.enemies.find((enemy) => enemy.id === id)?.baseLevel ?? 1;
  const target = enemyTarget(bestiary, CURRENT, id, { ...USUAL_ENCOUNTER, level, ...encounter });
  if (!target) throw new Error(`no enemy is called ${id}`);
  return target;
}

export const controlsOf = (build: WeaponBuild) =>
  controlsUsedBy(sourcesOf(build), prepare(build, "dealt").situation);

/** A source's stacks are those of its counters, or else of the event that it waits for. */
function countersOf(controls: UsedControl[], name: string): UsedControl[] {
  const own = controls.filter(({ sources }) => sources.some((source) => source.name === name));
  const found = [
    own.filter(({ maxStacks }) => maxStacks > 1),
    own.filter(({ condition }) => eventOf(condition)),
    own,
  ].find(({ length }) => length > 0);
  if (!found) throw new Error(`${name} has no stacks`);
  return found;
}

function levelsOf(build: WeaponBuild, when: FightWhen): Record<string, number> {
  const { on = [], stacks = {}, statusTypes, combo, sniperCombo, firstShot } = when;
  const unknown = on.find((name) => !isSwitch(name));
  if (unknown) throw new Error(`no switch is called ${unknown}`);
  const controls = controlsOf(build);
  const levels: Record<string, number> = {};
  for (const { key, condition, maxStacks } of controls) {
    if (on.includes(condition) || (firstShot && condition === "firstShot")) levels[key] = maxStacks;
    if (condition === "sniperCombo" && sniperCombo !== undefined) levels[key] = sniperCombo;
  }
  for (const [name, level] of Object.entries(stacks)) {
    if (isDamageType(name.toLowerCase())) continue;
    for (const { key } of countersOf(controls, name)) levels[key] = level;
  }
  if (statusTypes !== undefined) levels.statusTypes = statusTypes;
  if (combo !== undefined) levels.combo = combo;
  return levels;
}

export function fightBuild(catalogue: Catalogue, one: FightCase, when: FightWhen): WeaponBuild {
  const { mode: id, perks = [], mods = [] } = one.setup;
  const weapon = caseWeapon(catalogue, one.setup);
  const mode = id ? weapon.modes.find((own) => own.id === id) : weapon.modes[0];
  if (!mode) throw new Error(`${weapon.name} has no mode ${id}`);
  const { preset = "none", part = "body" } = when;
  const bare = { ...newBuild(weapon, mode), buffs: caseBuffs(catalogue, one, weapon) };
  const build = withScenario(withMods(catalogue, withPerks(bare, perks), mods), {
    preset,
    enemies: [fightTarget(catalogue, one)],
    headshotChance: Number(preset !== "none" || part !== "body"),
  });
  return withScenario(build, { levels: levelsOf(build, when) });
}

/** Sets every condition by hand at its present level, so that a fight earns and loses none. */
export function frozen(build: WeaponBuild): WeaponBuild {
  const levels = Object.fromEntries(controlsOf(build).map(({ key, level }) => [key, level]));
  return withScenario(build, { levels: { ...levels, ...build.scenario.levels } });
}
