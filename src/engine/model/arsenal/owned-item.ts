import { type Constraints, withConstraints } from "../builds/constraints.ts";
import { isPinned, withPin } from "../builds/pins.ts";
import type { BonusElement, WeaponBuild } from "../builds/weapon-build.ts";
import type { Host } from "../catalogue/types.ts";
import { takesAdapter } from "../items/modes.ts";
import { fittingsFor } from "../slots/fittings.ts";
import { type OwnPolarities, stockPolarities } from "../slots/forma.ts";
import type { InventoryPreset } from "./inventory.ts";
import { isBeforeSteelPath } from "./stages.ts";

/** What is known of the player's copy of a weapon, frame or companion, besides its polarities. */
export interface OwnedItem {
  /** A weapon's id; for a frame or a companion, its route and id, such as `warframe/Rhino`. */
  id: string;
  /** False where the player has said that they lack it. */
  isOwned: boolean;
  /** Whether an Incarnon Genesis is fitted. Absent where that is unknown. */
  hasIncarnon?: boolean;
  bonusElement?: BonusElement;
}

/** Where the player has not said, their stage decides: a Genesis is a reward of the Steel Path. */
export const hasGenesis = (item: OwnedItem | undefined, preset: InventoryPreset | undefined) =>
  item?.hasIncarnon ?? !isBeforeSteelPath(preset);

/** A new player has no Forma to spend, so their builds start with none. */
export const withStageBudget = <Own extends { constraints: Constraints }>(
  fresh: Own,
  preset: InventoryPreset | undefined,
) => (preset === "new" ? withConstraints(fresh, { formaBudget: 0 }) : fresh);

/** Until they say otherwise, a new player's copy has no Catalyst or adapter. */
export const copyAtStage = (
  host: Host,
  preset: InventoryPreset | undefined,
): OwnPolarities | null =>
  preset === "new" ? { ...stockPolarities(host), lacks: fittingsFor(host) } : null;

/**
 * The bonus element and the adapter belong to the player's copy of a weapon, so a fresh config takes
 * them from what is known of it, and from `sibling`, another of its configs.
 */
export function asTheirCopy(
  fresh: WeaponBuild,
  item: OwnedItem | undefined,
  preset: InventoryPreset | undefined,
  sibling: WeaponBuild | undefined,
): WeaponBuild {
  const copy = item?.isOwned ? item : undefined;
  const bonusElement =
    (fresh.weapon.hasBonusElement ? copy?.bonusElement : undefined) ??
    (sibling && isPinned(sibling, "bonusElement") ? sibling.bonusElement : null);
  const lacksGenesis = takesAdapter(fresh.weapon) && !hasGenesis(copy, preset);
  // A link that names the Incarnon form asks for it.
  const noAdapter =
    (lacksGenesis && !fresh.mode.incarnon) || Boolean(sibling?.constraints.noAdapter);
  const build = withConstraints(withStageBudget({ ...fresh, bonusElement }, preset), { noAdapter });
  return bonusElement ? withPin(build, "bonusElement", true) : build;
}
