/** Choices that change the weapon itself, not its totals. Each combination of them is searched apart. */
import type { Mod, SlotKind } from "../../catalogue/types.ts";
import { isDamageType, isPrimaryElement } from "../../effects/damage-types.ts";
import { STAT } from "../../effects/stats.ts";
import { isLegal } from "../../loadout/fit.ts";
import { type Equipped, freeSlots, isArcane } from "../../loadout/loadout.ts";
import { BASE_CHANGING_STATS } from "../../weapon/base-stats.ts";
import {
  BONUS_ELEMENT_RANGE,
  BONUS_ELEMENTS,
  hostOf,
  type WeaponBuild,
} from "../../weapon/build.ts";
import { equip } from "../../weapon/gains.ts";
import { poolFor, type Vacancy } from "../vacancy.ts";
import type { Extra, Request } from "./request.ts";

/** Which option puts a kind of slot into the search. */
function extraOf(kind: SlotKind): Extra | undefined {
  if (kind === "exilus" || kind === "stance") return kind;
  if (kind === "frameArcane" || kind === "operatorArcane") return "frameArcanes";
  return isArcane(kind) ? "arcanes" : undefined;
}

export function extrasOf({ weapon }: WeaponBuild): Extra[] {
  const ofSlots = weapon.slots.flatMap(({ kind }) => extraOf(kind) ?? []);
  const ofWeapon = { bonusElement: weapon.hasBonusElement, perks: weapon.tiers.length > 0 };
  return [
    ...new Set(ofSlots),
    ...(["bonusElement", "perks"] as const).filter((extra) => ofWeapon[extra]),
  ];
}

export const isSearched = (kind: SlotKind, extras: readonly Extra[]) =>
  kind === "mod" || extras.some((extra) => extra === extraOf(kind));

export const vacancyOf = ({ extras, formaBudget }: Request, build: WeaponBuild): Vacancy => ({
  host: hostOf(build),
  loadout: build.loadout,
  kinds: [...new Set(build.weapon.slots.map(({ kind }) => kind))].filter((kind) =>
    isSearched(kind, extras),
  ),
  polarities: build.polarities,
  formaBudget,
});

export const changesWeapon = ({ slot, effects }: Mod) =>
  slot === "stance" ||
  (slot !== "mod" &&
    effects.some(
      ({ stat }) =>
        BASE_CHANGING_STATS.includes(stat) || (isDamageType(stat) && isPrimaryElement(STAT[stat])),
    ));

function withAnyOf(build: WeaponBuild, items: readonly Equipped[]): WeaponBuild[] {
  return [
    ...items.flatMap((item, index) => {
      const [slot] = freeSlots(build.weapon, build.loadout, item.mod.slot);
      return slot === undefined ? [] : withAnyOf(equip(build, slot, item), items.slice(index + 1));
    }),
    build,
  ];
}

/** Of perks with the same figures, the chosen one or else the first stands for all. */
function withEachPerk(build: WeaponBuild, tier: number): WeaponBuild[] {
  const { perks } = build.weapon.tiers[tier];
  const figures = perks.map(({ effects }) => JSON.stringify(effects));
  const chosen = build.perks[tier];
  return [...new Set(figures)]
    .map((own) => (chosen !== null && figures[chosen] === own ? chosen : figures.indexOf(own)))
    .map((perk) => ({ ...build, perks: build.perks.with(tier, perk) }));
}

export function variantsOf(request: Request): WeaponBuild[] {
  const { build, extras, owned } = request;
  let builds = [build];
  if (extras.includes("perks")) {
    for (const tier of build.perks.keys())
      builds = builds.flatMap((own) => withEachPerk(own, tier));
  }
  if (extras.includes("bonusElement") && build.weapon.hasBonusElement) {
    const value = build.bonusElement?.value ?? BONUS_ELEMENT_RANGE.max;
    builds = builds.flatMap((own) =>
      BONUS_ELEMENTS.map((type) => ({ ...own, bonusElement: { type, value } })),
    );
  }
  const changers = owned.filter(({ mod }) => changesWeapon(mod));
  return builds
    .flatMap((own) => withAnyOf(own, poolFor(vacancyOf(request, own), changers)))
    .filter((own) => isLegal(hostOf(own), own.loadout));
}
