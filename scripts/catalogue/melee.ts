/** A melee weapon's heavy attacks, combo and reach, from the package and data/melee.json. */
import { makeMelee } from "#engine/model/catalogue/defaults.ts";
import type { FireMode, HeavyStrike, MeleeStats, Weapon } from "#engine/model/catalogue/types.ts";
import type { DamageType } from "#engine/model/effects/damage-types.ts";
import { USUAL_MAX_COMBO } from "#engine/model/items/counters.ts";
import { bestOf, groupBy } from "#engine/shared/lists.ts";
import { sum } from "#engine/shared/numbers.ts";
import { type RawWeapon, tidy } from "./package.ts";
import { combosOfRows, readTable, tables, type WeaponRow } from "./tables.ts";

type StrikeRow = [number, ...DamageType[]];

interface MeleeRow extends Partial<MeleeStats> {
  weapons: string[];
  /** The class whose heavy attacks it has, where it takes no stance. */
  heaviesOf?: string;
  /** For each heavy attack, the names of the modes that it fires. */
  fires?: string[][];
  firedMultiplier?: number;
  /** The blade itself does not strike. */
  onlyFires?: boolean;
}

const table = readTable<{
  classes: Partial<Record<string, StrikeRow[][]>>;
  /** The classes whose table replaces the package's heavy damage. */
  classWins: string[];
  usualForm: MeleeStats["form"];
  weapons: MeleeRow[];
}>("melee");

const totalOf = (strikes: readonly StrikeRow[]) => sum(strikes.map(([multiplier]) => multiplier));

/** The class's strikes, scaled so that the first heavy attack deals `total`. */
function bladeStrikes(className: string, total: number): HeavyStrike[][] {
  if (total === 0) return [];
  const heavies = table.classes[className] ?? [[[total]]];
  return heavies.map((strikes) =>
    strikes.map(([multiplier, ...forcedProcs]) => ({
      multiplier: tidy((multiplier * total) / totalOf(heavies[0])),
      forcedProcs,
      fires: "",
    })),
  );
}

export function meleeStats(raw: RawWeapon, row: WeaponRow, modes: FireMode[]): MeleeStats {
  const own = table.weapons.find(({ weapons }) => weapons.includes(raw.name)) ?? { weapons: [] };
  const { weapons: _, heaviesOf = row.takes[1], fires, firedMultiplier, onlyFires, ...stats } = own;
  // Top-level damage is wrong on exalted weapons, but the ratios between its figures hold.
  const multiple = (damage = 0) =>
    raw.attacks && damage > raw.totalDamage ? tidy(damage / raw.totalDamage) : 0;
  const heavyMultiplier = table.classWins.includes(heaviesOf)
    ? totalOf(table.classes[heaviesOf]?.[0] ?? [])
    : multiple(raw.heavyAttackDamage);

  function firing(name: string): HeavyStrike {
    const mode = modes.find((other) => other.name === name);
    if (!mode) throw new Error(`${raw.name} in data/melee.json: no ${name}`);
    return { multiplier: firedMultiplier ?? 1, forcedProcs: [], fires: mode.id };
  }
  const blade = bladeStrikes(heaviesOf, heavyMultiplier);
  const heavies =
    fires?.map((names, turn) => [
      ...(onlyFires ? [] : blade[turn % blade.length]),
      ...names.map(firing),
    ]) ?? blade;

  const isAbility = row.tags?.includes("POWER_WEAPON_LITE");
  return makeMelee({
    ...(!isAbility && {
      heavyMultiplier,
      heavies: heavies.map((strikes) => ({ strikes })),
      slideMultiplier: multiple(raw.slideAttack),
      windUpSeconds: tidy(raw.windUp ?? 0),
    }),
    comboSeconds: tidy(raw.comboDuration ?? 0),
    range: tidy(raw.range ?? 0),
    followThrough: tidy(raw.followThrough ?? 0),
    maxCombo: USUAL_MAX_COMBO,
    combos: combosOfRows(
      tables.stances.builtIn.find(({ weapons }) => weapons.includes(raw.uniqueName))?.combos,
    ),
    ...(modes.some(({ incarnon }) => incarnon) && { form: table.usualForm }),
    ...stats,
  });
}

/** The heavy attacks, wind-up and follow-through that most weapons of a stance class have. */
export function usualStatsOf(stance: string, weapons: readonly Weapon[]): MeleeStats {
  const all = weapons.flatMap(({ className, melee }) => {
    if (className !== stance || !melee) return [];
    const { heavyMultiplier, heavies, windUpSeconds, followThrough } = melee;
    return { heavyMultiplier, heavies, windUpSeconds, followThrough };
  });
  const commonest = bestOf(
    groupBy(all, (own) => JSON.stringify(own)),
    ({ length }) => length,
  );
  if (!commonest) throw new Error(`No weapon is of the class ${stance}`);
  return makeMelee({ ...commonest[0], maxCombo: USUAL_MAX_COMBO });
}
