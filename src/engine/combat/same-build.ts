/** Keys that are equal for builds that differ only in what does not matter to the asker. */
import { UNREAD_STATS } from "../effects/stats.ts";
import { formatAddress } from "../links/address.ts";
import { type AnyBuild, encodeBuild, isUnitBuild } from "../links/any-build.ts";
import { addressOf } from "../links/encode-weapon.ts";
import type { Equipped } from "../loadout/loadout.ts";
import { USUAL_CONSTRAINTS } from "../model/constraints.ts";
import { pinned } from "../model/pins.ts";
import { newUnitBuild } from "../unit/build.ts";
import { newBuild, type WeaponBuild } from "../weapon/build.ts";

const isRead = ({ mod }: Equipped) =>
  mod.slot === "stance" || mod.effects.some(({ stat }) => !UNREAD_STATS.includes(stat));

const UNASKED = { free: [], polarities: null, constraints: USUAL_CONSTRAINTS };

/** The same figures in the same fight. */
export const figuresKey = (build: WeaponBuild) =>
  addressOf({
    ...build,
    ...UNASKED,
    loadout: build.loadout.map((item) => (item && isRead(item) ? pinned(item) : null)),
  });

/** The same things equipped, whatever the fight and the goal. */
export function equipmentKey(build: AnyBuild): string {
  const loadout = build.loadout.map((item) => item && pinned(item));
  const bare = isUnitBuild(build)
    ? { ...build, scenario: newUnitBuild(build.unit).scenario }
    : { ...build, scenario: newBuild(build.weapon, build.mode).scenario };
  return formatAddress(encodeBuild({ ...bare, ...UNASKED, loadout }));
}
