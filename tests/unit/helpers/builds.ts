import { weaponFiguresOf } from "#engine/combat/figures/weapon-figures.ts";
import { damageFigure } from "#engine/combat/hit/damage.ts";
import { equip } from "#engine/combat/measure/gains.ts";
import { stockFight } from "#engine/combat/rules/stock-fights.ts";
import { decodeWeapon } from "#engine/links/decode-weapon.ts";
import { encodeWeapon } from "#engine/links/encode-weapon.ts";
import { findWeapon } from "#engine/links/find-weapon.ts";
import { activateBuff } from "#engine/model/builds/buffs.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { withConstraints } from "#engine/model/builds/constraints.ts";
import { freshBuild } from "#engine/model/builds/fresh-build.ts";
import { newBuild } from "#engine/model/builds/weapon-build.ts";
import { atMaxRank, slotTakes } from "#engine/model/slots/slots.ts";
import { loadCatalogue } from "../../../scripts/load-catalogue.ts";

export const catalogue = loadCatalogue();

function named(list, name) {
  const found = list.find((item) => item.name === name);
  if (!found) throw new Error(`Nothing is called ${name}`);
  return found;
}

export const mod = (name) => named(catalogue.mods, name);
export const weapon = (name) => findWeapon(catalogue, { id: name }).weapon;
export const buff = (name, settings = {}) => ({
  ...activateBuff(named(catalogue.buffs, name)),
  ...settings,
});

/** Each mod, given as a name or as [name, rank], goes into the first free slot that takes it. */
export function build(
  name,
  mods = [],
  { mode = undefined, scenario = {}, constraints = {}, ...rest } = {},
) {
  const own = weapon(name);
  const plain = newBuild(own, mode ? own.modes.find(({ id }) => id === mode) : undefined);
  return mods.reduce(
    (current, entry) => {
      const item = Array.isArray(entry)
        ? { mod: mod(entry[0]), rank: entry[1] }
        : atMaxRank(mod(entry));
      const slot = own.slots.findIndex(
        ({ kind }, index) => !current.slots[index] && slotTakes(kind, item.mod),
      );
      return equip(current, slot, item);
    },
    withConstraints(withScenario({ ...plain, ...rest }, scenario), constraints),
  );
}

/** A build whose damage the game data lacks, as it once did the Haalvu's. */
export function withUnknownDamage(own) {
  const attacks = own.mode.attacks.map((attack) => ({
    ...attack,
    damage: attack.damage.map(() => 0),
  }));
  return { ...own, mode: { ...own.mode, attacks, doubt: "unknownDamage" } };
}

export const fight = (kind = "steelPath", rules = "current") =>
  stockFight(catalogue.bestiary, rules, kind);

/** As the player first opens it. */
export const fresh = (name, constraints = {}, kind = "steelPath", rules = "current") =>
  withConstraints(freshBuild(weapon(name), fight(kind, rules), rules), constraints);

export const reopened = (own) => decodeWeapon(catalogue, encodeWeapon(own)).value.build;

const tidy = (value) => Number(value.toFixed(4));

/** The figures as a flat object: stats, the main attack's damage types, and its total. */
export function figures(own, view = "arsenal") {
  const { stats, attacks } = weaponFiguresOf(own, view);
  return Object.fromEntries(
    [...stats, ...attacks[0].types, attacks[0].total].map(({ id, value }) => [id, tidy(value)]),
  );
}

export const modNames = (slots) => slots.flatMap((item) => item?.mod.name ?? []);

export const dealt = (own) => figures(own, "dealt");
export const ratio = (own, goal, other) => damageFigure(own, goal) / damageFigure(own, other);
export const perk = (name, perkName) =>
  weapon(name)
    .tiers.map(({ perks }) => perks.findIndex((own) => own.name === perkName))
    .map((index) => (index < 0 ? null : index));
