/** What a player asks of the optimiser, and the request that it comes to. */
import type { Catalogue } from "../../catalogue/catalogue.ts";
import type { Mod } from "../../catalogue/types.ts";
import type { DamageType } from "../../effects/damage-types.ts";
import { EVERYTHING, type Inventory, ownedOf } from "../../inventory/inventory.ts";
import { isOfClass } from "../../loadout/fit.ts";
import { type Equipped, isArcane, slotTakes } from "../../loadout/loadout.ts";
import { hostOf, type WeaponBuild } from "../../weapon/build.ts";
import { withStaples } from "../auto-fill.ts";
import type { Aim, Extra, Minimum, Request } from "./request.ts";
import { isSearched } from "./variants.ts";

export type Constraint =
  | { kind: "pinned" | "excluded"; mod: Mod }
  | { kind: "required" | "forbidden"; type: DamageType }
  | ({ kind: "minimum" } & Minimum)
  | { kind: "forma"; budget: number }
  | { kind: "noFactionMods" | "ownedOnly" };

export interface Wishes {
  aim: Aim;
  extras: readonly Extra[];
  constraints: readonly Constraint[];
}

export const constraintsOf = <Kind extends Constraint["kind"]>(
  constraints: readonly Constraint[],
  kind: Kind,
) =>
  constraints.filter(
    (constraint): constraint is Constraint & { kind: Kind } => constraint.kind === kind,
  );

const isFactionMod = ({ effects }: Mod) =>
  effects.length > 0 && effects.every(({ stat }) => stat === "factionDamage");

/** The mods and arcanes that the search could use at all. Everything sent to a worker is copied. */
function candidatesFor(build: WeaponBuild, mods: readonly Mod[], extras: readonly Extra[]): Mod[] {
  const host = hostOf({ ...build, perks: build.perks.map(() => null) });
  const kinds = host.slots.map(({ kind }) => kind).filter((kind) => isSearched(kind, extras));
  return mods.filter(
    (mod) =>
      kinds.some((kind) => slotTakes(kind, mod)) && (isArcane(mod.slot) || isOfClass(host, mod)),
  );
}

export function requestOf(
  { mods }: Pick<Catalogue, "mods">,
  build: WeaponBuild,
  { aim, extras, constraints }: Wishes,
  inventory: Inventory,
): Request {
  const own = <Kind extends Constraint["kind"]>(kind: Kind) => constraintsOf(constraints, kind);
  const names = (kind: "pinned" | "excluded", { key }: Mod) =>
    own(kind).some(({ mod }) => mod.key === key);
  // A mod of the player's own making has no drain or family to be judged by, so it stays.
  const stays = ({ mod }: Equipped, slot: number) =>
    !isSearched(build.weapon.slots[slot].kind, extras) ||
    names("pinned", mod) ||
    mod.rarity === "custom";
  const loadout = build.loadout.map((item, slot) => (item && stays(item, slot) ? item : null));
  const rivens = build.loadout.filter(
    (item, slot): item is Equipped => item?.mod.rarity === "riven" && !loadout[slot],
  );

  const owned = ownedOf(
    own("ownedOnly").length > 0 ? inventory : EVERYTHING,
    candidatesFor(build, mods, extras),
  )
    .concat(rivens)
    .filter(
      ({ mod }) =>
        !names("excluded", mod) && !(own("noFactionMods").length > 0 && isFactionMod(mod)),
    );
  return {
    build: withStaples({ ...build, loadout }, owned),
    owned,
    aim,
    extras,
    required: own("required").map(({ type }) => type),
    forbidden: own("forbidden").map(({ type }) => type),
    minimums: own("minimum"),
    formaBudget: own("forma")[0]?.budget ?? null,
  };
}
