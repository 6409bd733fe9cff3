/** Which enemies one shot strikes. The simulation, the steady-state model and the crowd's picture all read this. */

import type { BaseAttack } from "../hit/base-stats.ts";
import { falloffFactor } from "../hit/base-stats.ts";
import type { HitProfile } from "../hit/hit-profile.ts";
import { BODY_RADIUS, type Layout } from "./layout.ts";

/** What a humanoid costs of a shot's punch through. */
const METRES_PER_BODY = 0.5;
const TENDRIL_METRES = 20;

/** One enemy that an attack strikes. An enemy can be struck several times. */
export interface Strike {
  spot: number;
  /** Of the attack's damage. */
  share: number;
  by: "aimed" | "pierced" | "chained" | "sphere" | "tendril" | "explosion" | "swept";
  /** The spot that the chain hops from, or that the explosion is centred on. */
  from: number;
  /** The pellets that multishot adds land here too. */
  takesMultishot: boolean;
}

export type Reach = Strike[];

const strike = (
  spot: number,
  share: number,
  by: Strike["by"],
  from = 0,
  takesMultishot = true,
): Strike => ({ spot, share, by, from, takesMultishot });

/** Only these can be headshots. */
export const isAimed = ({ by }: Strike) => by === "aimed" || by === "pierced";

const bodiesPassed = (metres: number) => 1 + Math.floor(metres / METRES_PER_BODY + 1e-9);

const punchThroughOf = (attack: BaseAttack, { extent }: HitProfile) =>
  Math.max(0, attack.punchThrough + (attack.takesPunchThrough ? extent.punchThrough : 0));

function pierced(layout: Layout, attack: BaseAttack, profile: HitProfile): Reach {
  const { falloff } = attack;
  const { distance } = profile.extent;
  const shareAt = (metres: number) =>
    falloff ? falloffFactor(falloff, distance + metres) / (attack.falloffFactor || 1) : 1;
  return layout
    .inLine(attack.widthMetres)
    .slice(0, bodiesPassed(punchThroughOf(attack, profile)))
    .map((spot) =>
      spot === 0 ? strike(0, 1, "aimed") : strike(spot, shareAt(layout.spots[spot].y), "pierced"),
    );
}

/** The player stands against the enemy that is aimed at. */
function swept(layout: Layout, { extent }: HitProfile): Reach {
  const others = [...layout.around(0).spots.subarray(0, layout.within(0, extent.range))];
  return [
    strike(0, 1, "aimed"),
    ...others.map((spot, before) => strike(spot, extent.followThrough ** (before + 1), "swept")),
  ].filter(({ share }) => share > 0);
}

function inSphere(layout: Layout, metres: number, struck: Reach): Reach {
  return [...layout.around(0).spots.subarray(0, layout.within(0, metres))]
    .filter((spot) => !struck.some((own) => own.spot === spot))
    .map((spot) => strike(spot, 1, "sphere", 0, false));
}

/** Each hop goes to the nearest enemy that this chain has not touched. */
function chained(layout: Layout, { chain }: BaseAttack, start: Strike): Reach {
  const hops = [start];
  while (chain && hops.length <= chain.hops) {
    const last = hops[hops.length - 1];
    const next = layout
      .around(last.spot)
      .spots.subarray(0, layout.within(last.spot, chain.metres))
      .find((spot) => !hops.some((hop) => hop.spot === spot));
    if (next === undefined) break;
    const share = (chain.ofFirst ? start : last).share * chain.share;
    hops.push(strike(next, share, "chained", last.spot, start.takesMultishot));
  }
  return hops.slice(1);
}

/** A part of a tendril, as a mean number of them has, deals that part of the damage. */
function tendrils(layout: Layout, count: number): Reach {
  const reached = Math.min(Math.ceil(count), layout.within(0, TENDRIL_METRES));
  return [...layout.around(0).spots.subarray(0, reached)].map((spot, before) =>
    strike(spot, Math.min(1, count - before), "tendril"),
  );
}

function directReach(layout: Layout, attack: BaseAttack, profile: HitProfile): Reach {
  const { extent } = profile;
  if (extent.isSwing) return swept(layout, profile);
  const line = pierced(layout, attack, profile);
  const starts = [...line, ...inSphere(layout, attack.sphereMetres * extent.radiusScale, line)];
  return [
    ...starts,
    ...starts.flatMap((start) => chained(layout, attack, start)),
    ...tendrils(layout, extent.tendrils),
  ];
}

/** The enemy at the centre takes it in full. Radius mods stretch the falloff and leave its floor. */
function explosion(layout: Layout, attack: BaseAttack, centre: number, modded: number): Reach {
  const { falloff } = attack;
  const scale = attack.fixedRadius ? Math.min(1, modded) : modded;
  const reach = [strike(centre, 1, "explosion", centre)];
  if (!falloff || scale <= 0) return reach;
  const { spots, metres } = layout.around(centre);
  for (let next = 0; next < layout.within(centre, falloff.end * scale); next++) {
    const share = falloffFactor(falloff, metres[next] / scale);
    if (share > 0) reach.push(strike(spots[next], share, "explosion", centre));
  }
  return reach;
}

/**
 * A shot explodes where it stops, and at each bounce. Punch through from mods carries that point
 * further down the line, or past the crowd.
 */
function centresOf(layout: Layout, profile: HitProfile): number[] {
  const { base } = profile.attacks[0];
  const gained = bodiesPassed(punchThroughOf(base, profile)) - bodiesPassed(base.punchThrough);
  const stop = base.radial || gained <= 0 ? 0 : layout.inLine(0).at(gained);
  if (stop === undefined) return [];
  const bounces = base.chain?.explodes ? chained(layout, base, strike(stop, 1, "aimed")) : [];
  return [stop, ...bounces.map(({ spot }) => spot)];
}

/** The further explosions that a slam sends along the line of fire. */
function slamLine(layout: Layout, { falloff }: BaseAttack, { setup, extent }: HitProfile): Reach {
  if (!setup.slamLine || !falloff) return [];
  const { count, metres } = setup.slamLine;
  return Array.from({ length: count }, (_, before) => (before + 1) * metres).flatMap((ahead) =>
    layout.spots.flatMap(({ x, y }, spot) => {
      const away = (Math.hypot(x, y - ahead) - BODY_RADIUS) / extent.radiusScale;
      return away <= falloff.end ? strike(spot, falloffFactor(falloff, away), "explosion") : [];
    }),
  );
}

/** For each attack of the profile, as it is loaded now. */
export const reachOf = (layout: Layout, profile: HitProfile): Reach[] =>
  profile.attacks.map(({ base }) =>
    base.radial
      ? [
          ...centresOf(layout, profile).flatMap((centre) =>
            explosion(layout, base, centre, profile.extent.radiusScale),
          ),
          ...slamLine(layout, base, profile),
        ]
      : directReach(layout, base, profile),
  );
