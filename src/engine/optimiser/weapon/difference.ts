import { type Equipped, equippedIn } from "../../loadout/loadout.ts";
import { chosenPerks, type WeaponBuild } from "../../weapon/build.ts";

const lacking = (items: Equipped[], others: Equipped[]) =>
  items.filter(
    ({ mod, rank }) => !others.some((other) => other.mod.key === mod.key && other.rank === rank),
  );

/** What would change if `next` replaced `build`. */
export function differenceOf(build: WeaponBuild, next: WeaponBuild) {
  const [before, after] = [equippedIn(build.loadout), equippedIn(next.loadout)];
  const [added, removed] = [lacking(after, before), lacking(before, after)];
  const perks = chosenPerks(next).filter(({ tier }) => build.perks[tier] !== next.perks[tier]);
  const bonusElement =
    next.bonusElement?.type === build.bonusElement?.type ? null : next.bonusElement;
  const swapsPolarities = next.polarities?.slots.join() !== build.polarities?.slots.join();
  const isInOrder = build.loadout.every(
    (item, slot) => item?.mod.key === next.loadout[slot]?.mod.key,
  );
  return {
    added,
    removed,
    perks,
    bonusElement,
    swapsPolarities,
    isSame: isInOrder && added.length + perks.length === 0 && !bonusElement && !swapsPolarities,
  };
}

/** A worker's build is a copy, so only what the search chose is taken from it. */
export const withChoicesOf = (
  build: WeaponBuild,
  { loadout, perks, bonusElement, polarities }: WeaponBuild,
): WeaponBuild => ({
  ...build,
  loadout,
  perks,
  bonusElement,
  polarities,
});
