/** Builds that outside sources list by the names of their parts. */
import { equip } from "#engine/combat/measure/gains.ts";
import { findWeapon } from "#engine/links/find-weapon.ts";
import { hostOf, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import type { Weapon } from "#engine/model/catalogue/types.ts";
import { hostRefusal } from "#engine/model/slots/fit.ts";
import { freeSlots } from "#engine/model/slots/slots.ts";

/** At its highest rank, unless one is given. */
export type NamedMod = string | [name: string, rank: number];

export function weaponNamed(catalogue: Catalogue, name: string): Weapon {
  const weapon = findWeapon(catalogue, { id: name })?.weapon;
  if (!weapon) throw new Error(`no weapon is called ${name}`);
  return weapon;
}

/** A name that two tiers share goes to the first that is still free. */
export function withPerks(build: WeaponBuild, names: readonly string[]): WeaponBuild {
  const { tiers, name: weapon } = build.weapon;
  const perks = [...build.perks];
  for (const name of names) {
    const positions = tiers.map((tier) => tier.perks.findIndex((perk) => perk.name === name));
    const tier = positions.findIndex((position, own) => position >= 0 && perks[own] === null);
    if (tier < 0) throw new Error(`${weapon} has no place for the perk ${name}`);
    perks[tier] = positions[tier];
  }
  return { ...build, perks };
}

function withMod({ mods }: Catalogue, build: WeaponBuild, named: NamedMod): WeaponBuild {
  const [name, rank] = typeof named === "string" ? [named] : named;
  for (const mod of mods.filter((own) => own.name === name && !hostRefusal(hostOf(build), own))) {
    const [slot] = [mod.slot, ...(mod.slot === "exilus" ? ["mod" as const] : [])].flatMap((kind) =>
      freeSlots(build.weapon, build.slots, kind),
    );
    if (slot !== undefined) return equip(build, slot, { mod, rank: rank ?? mod.maxRank });
  }
  throw new Error(`${build.weapon.name} has no place for ${name}`);
}

export const withMods = (catalogue: Catalogue, build: WeaponBuild, mods: readonly NamedMod[]) =>
  mods.reduce<WeaponBuild>((own, mod) => withMod(catalogue, own, mod), build);
