/** The abilities of a build, and what they hand to weapons. */
import type { Catalogue } from "../catalogue/catalogue.ts";
import type { Buff, Weapon } from "../catalogue/types.ts";
import { UNIT_STAT } from "../effects/unit-stats.ts";
import { type ActiveBuff, activateBuff, buffApplies, MAX_BUFF_POWER } from "../loadout/buffs.ts";
import { clamp } from "../numbers.ts";
import { nameKey } from "../text.ts";
import { abilitiesOf, type UnitBuild } from "../unit/build.ts";
import { FORMULAS, strength } from "../unit/formula.ts";
import { prepareUnit, workingMods } from "../unit/setup.ts";
import type { Ability, AbilityBook, AbilityFacts } from "./ability.ts";
import { type Caster, type ScaledAbility, scaleAbility } from "./scaling.ts";

const FOURTH = 3;
/** The buff that scales an exalted weapon's base damage. */
const STRENGTH_BUFF = "Z";

export interface Cast extends AbilityFacts, ScaledAbility {
  ability: Ability;
  slot: number;
  isEdited: boolean;
  isSubsumed: boolean;
  /** What it and its equipped augments give to other weapons. */
  buffs: ActiveBuff[];
  /** Each with the buffs that put it at this frame's strength. */
  exalted: { weapon: Weapon; buffs: ActiveBuff[] }[];
}

export function casterOf(build: UnitBuild, slot?: number): Caster {
  const { body, totals } = prepareUnit(build);
  const figure = (id: keyof Caster) => FORMULAS[id](body, totals);
  return {
    strength: strength(body, totals, slot === FOURTH ? totals[UNIT_STAT.fourthStrength] : 0),
    duration: figure("duration"),
    efficiency: figure("efficiency"),
    range: figure("range"),
    health: figure("health"),
    armor: figure("armor"),
  };
}

/**
 * A buff knows only the ability's usual figure. Where the Helminth, a cap or the player's edit
 * changes that figure, this is the stat at which the buff gives the same.
 */
function equivalentStat(buff: Buff, usual: Ability, { groups }: ScaledAbility): number | undefined {
  const source = usual.groups
    .flatMap(({ figures }) => figures)
    .find(
      ({ value, unit, scale }) =>
        unit === "%" &&
        scale === buff.power?.unit &&
        buff.effects.some(({ perPower }) => Math.abs(perPower * 1e4 - value) < 1e-6),
    );
  const scaled =
    source &&
    groups.flatMap(({ figures }) => figures).find(({ figure }) => figure.label === source.label);
  return scaled && scaled.value / source.value;
}

function castBuff(buff: Buff, caster: Caster, equivalent?: number): ActiveBuff {
  const unit = buff.power?.unit;
  if (unit !== "strength" && unit !== "duration") return activateBuff(buff);
  // Links hold a power to one decimal.
  const power = Math.round((equivalent ?? caster[unit]) * 1000) / 10;
  return { ...activateBuff(buff), power: clamp(power, 0, MAX_BUFF_POWER) };
}

function exaltedWeapons(
  catalogue: Catalogue,
  { unit }: UnitBuild,
  { groups }: ScaledAbility,
): Weapon[] {
  const names = groups.flatMap(({ kind, weapon }) =>
    kind === "exaltedWeapon" ? (weapon ?? unit.weapons) : [],
  );
  return [...new Set(names.flatMap((name) => catalogue.weaponNamed(name) ?? []))].filter(
    ({ category }) => category === "exalted",
  );
}

/** `edits` are the player's own versions of abilities. */
export function castsOf(
  catalogue: Catalogue,
  book: AbilityBook,
  edits: readonly Ability[],
  build: UnitBuild,
): Cast[] {
  const mods = workingMods(build).map(({ mod }) => mod);
  return abilitiesOf(build).flatMap((id, slot): Cast | [] => {
    if (!Object.hasOwn(book, id)) return [];
    const edit = edits.find((own) => own.id === id);
    const ability = edit ?? book[id].ability;
    const caster = casterOf(build, slot);
    const isSubsumed = build.helminth?.slot === slot;
    const hasAugment = mods.some(
      ({ name }) => nameKey(name) === nameKey(ability.augment?.mod ?? ""),
    );
    const scaled = scaleAbility(ability, caster, { isSubsumed, hasAugment });

    const names = [id, ...mods.flatMap(({ name, augments }) => (augments === id ? name : []))];
    const given = catalogue.buffs
      .filter(
        (buff) =>
          buff.id === book[id].buff ||
          (names.includes(buff.name) &&
            buff.effects.length > 0 &&
            !buff.element &&
            (buff.name !== id || !book[id].buff)),
      )
      .map((buff) => castBuff(buff, caster, equivalentStat(buff, book[id].ability, scaled)));
    const exalted = exaltedWeapons(catalogue, build, scaled).map((weapon) => {
      const own = given.filter(({ buff }) => buffApplies(weapon, buff));
      // Peacemaker adds to damage mods instead, and has a buff of its own for that.
      const base = own.some(({ buff }) => buff.name === id)
        ? []
        : catalogue.buffs.filter((buff) => buff.id === STRENGTH_BUFF && buffApplies(weapon, buff));
      return { weapon, buffs: [...base.map((buff) => castBuff(buff, caster)), ...own] };
    });
    return {
      ...book[id],
      ...scaled,
      ability,
      slot,
      isEdited: Boolean(edit),
      isSubsumed,
      buffs: exalted.length > 0 ? [] : given,
      exalted,
    };
  });
}
