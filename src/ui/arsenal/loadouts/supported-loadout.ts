import type { Piece, StoredLoadout } from "#db/player/loadouts.ts";
import type { AnyBuild } from "#engine/model/builds/any-build.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { type Loadout, WEAPON_PLACES } from "#engine/model/loadouts/loadout.ts";
import { withSupport } from "#engine/model/loadouts/support.ts";
import { recordOf } from "#engine/shared/records.ts";
import { fullAddressOf, itemIdOf } from "#ui/game/builds/stored.ts";
import { openLoadout } from "#ui/game/loadouts/open-loadout.ts";
import { exaltedOf, supportFor } from "#ui/game/loadouts/supported.ts";

export interface Supported {
  /** Its weapons have what the rest of it adds to them. */
  loadout: Loadout;
  exalted: WeaponBuild[];
}

export async function withOwnSupport(catalogue: Catalogue, loadout: Loadout): Promise<Loadout> {
  const support = await supportFor(catalogue, loadout);
  const weapons = recordOf(
    WEAPON_PLACES,
    (place) => loadout[place] && withSupport(loadout[place], support),
  );
  return { ...loadout, ...weapons };
}

export async function openSupported(
  catalogue: Catalogue,
  stored: StoredLoadout,
): Promise<Supported> {
  const loadout = await withOwnSupport(catalogue, await openLoadout(catalogue, stored));
  return { loadout, exalted: await exaltedOf(catalogue, loadout) };
}

/** Where a loadout's build is edited: in its config, or else at its own link. An exalted weapon has no piece. */
export const editedAt = (build: AnyBuild, piece?: Piece) =>
  piece && "address" in piece
    ? { address: fullAddressOf(build) }
    : { address: itemIdOf(build), config: piece?.config };
