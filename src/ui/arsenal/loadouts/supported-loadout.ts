import type { StoredLoadout } from "#db/player/loadouts.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { type Loadout, WEAPON_PLACES } from "#engine/model/loadouts/loadout.ts";
import { withSupport } from "#engine/model/loadouts/support.ts";
import { recordOf } from "#engine/shared/records.ts";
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
