/** What one shot or swing reaches in the build's crowd, for the Fight tab to draw. */

import { withScenario } from "#engine/model/builds/build.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { controlKey } from "#engine/model/effects/effects.ts";
import { groupBy } from "#engine/shared/lists.ts";
import { sum } from "#engine/shared/numbers.ts";
import type { Earned } from "../hit/earned.ts";
import type { HitProfile } from "../hit/hit-profile.ts";
import { prepare } from "../hit/prepare.ts";
import { layoutOf, type Spot } from "./layout.ts";
import { type Reach, reachOf, type Strike } from "./reach.ts";

/** Metres of a large crowd that are shown beyond the farthest enemy struck. */
const MARGIN = 10;

export type Way = Strike["by"];

export interface ShotPicture {
  /** `share` is of the damage to the enemy aimed at, which comes first. */
  enemies: (Spot & { share: number })[];
  /** Where a shot goes on from one enemy to another. */
  paths: { from: Spot; to: Spot; by: Way }[];
  areas: (Spot & { metres: number; by: Way })[];
  /** How many neighbours are struck in each way. One can be struck in several. */
  ways: { by: Way; count: number }[];
  struck: number;
  present: number;
  /** The damage to all enemies, as a multiple of that to the one aimed at. */
  worth: number;
}

const isPath = ({ by }: Strike) => by === "pierced" || by === "chained" || by === "tendril";

function areasOf({ attacks, extent }: HitProfile, reaches: Reach[], spots: readonly Spot[]) {
  return attacks.flatMap(({ base }, index): ShotPicture["areas"] => {
    if (base.radial) {
      const metres = (base.falloff?.end ?? 0) * extent.radiusScale;
      const centres = new Set(reaches[index].map(({ from }) => from));
      return [...centres].map((centre) => ({ ...spots[centre], metres, by: "explosion" }));
    }
    return extent.isSwing
      ? [{ ...spots[0], metres: extent.range, by: "swept" }]
      : [{ ...spots[0], metres: base.sphereMetres * extent.radiusScale, by: "sphere" }];
  });
}

const distinct = <Item>(items: readonly Item[]) =>
  groupBy(items, (item) => JSON.stringify(item)).map(([first]) => first);

export type MeanStacks = Pick<Earned, "source" | "condition" | "maxStacks"> & {
  meanStacks: number;
};

/** With the stacks that the fight keeps up, such as tendrils, and before criticals, headshots and statuses. */
export function pictureOfShot(build: WeaponBuild, stacks: readonly MeanStacks[]): ShotPicture {
  const levels = { ...build.scenario.levels };
  for (const { source, condition, maxStacks, meanStacks } of stacks)
    levels[controlKey(source, condition, maxStacks)] ??= Math.round(meanStacks);
  const layout = layoutOf(build.scenario.crowd);
  const { spots } = layout;
  const { profile } = prepare(withScenario(build, { levels }), "dealt", "played");
  const reaches = reachOf(layout, profile);
  const strikes = reaches.flat();

  const damage = spots.map(() => 0);
  for (const [index, attack] of profile.attacks.entries()) {
    const each = attack.damageAt(0) * (attack.base.repeats?.count ?? 1);
    for (const { spot, share, takesMultishot } of reaches[index])
      damage[spot] += each * share * (takesMultishot ? attack.pellets : attack.base.pellets);
  }
  // An explosion that punch through carries off can leave the enemy aimed at unharmed.
  const unit = damage[0] || Math.max(...damage) || 1;
  const enemies = spots.map((spot, index) => ({ ...spot, share: damage[index] / unit }));
  const struck = enemies.filter(({ share }) => share > 0);
  const metresTo = ({ x, y }: Spot) => Math.hypot(x, y);
  const shownMetres = Math.max(0, ...struck.map(metresTo)) + MARGIN;

  return {
    enemies: enemies.filter((enemy) => metresTo(enemy) <= shownMetres),
    paths: distinct(
      strikes
        .filter(isPath)
        .map(({ from, spot, by }) => ({ from: spots[from], to: spots[spot], by })),
    ),
    areas: distinct(areasOf(profile, reaches, spots).filter(({ metres }) => metres > 0)),
    ways: groupBy(
      strikes.filter(({ spot }) => spot !== 0),
      ({ by }) => by,
    ).map((own) => ({ by: own[0].by, count: new Set(own.map(({ spot }) => spot)).size })),
    struck: struck.length,
    present: spots.length,
    worth: sum(damage) / unit,
  };
}
