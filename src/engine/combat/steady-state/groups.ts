/** The enemies that one shot strikes, sorted into groups that are struck alike. The model fights one of each. */

import { groupBy } from "#engine/shared/lists.ts";
import { sum } from "#engine/shared/numbers.ts";
import type { Layout } from "../crowd/layout.ts";
import { isAimed, reachOf, type Strike } from "../crowd/reach.ts";
import type { HitProfile } from "../hit/hit-profile.ts";

/** How one attack of a shot lands on an enemy. */
export interface Landed {
  times: number;
  /** The mean share of the attack's damage. */
  share: number;
  /** The shares of these strikes that can be headshots, and that multishot adds to. */
  aimed: number;
  multishot: number;
}

export const ON_TARGET: Landed = { times: 1, share: 1, aimed: 1, multishot: 1 };

/** The enemies near a group, with the summed strength and the number of its members near each. */
interface Near {
  spots: Int32Array;
  strengths: Float64Array;
  counts: Float64Array;
}

function landedOf(strikes: readonly Strike[], enemies: number): Landed {
  const shareOf = (read: (strike: Strike) => number | boolean) =>
    sum(strikes.map((strike) => Number(read(strike)))) / (strikes.length || 1);
  return {
    times: strikes.length / enemies,
    share: shareOf(({ share }) => share),
    aimed: shareOf(isAimed),
    multishot: shareOf(({ takesMultishot }) => takesMultishot),
  };
}

export class Group {
  readonly spots: Int32Array;
  /** For each attack, on the group's mean member. */
  readonly landed: Landed[];
  /** The damage that each member takes, in that of the mean one. */
  readonly strengths: Float64Array;
  /** How many members a shot reaches by punching through. */
  readonly pierced: number;
  private readonly layout: Layout;
  private readonly known = new Map<number, Near>();

  /** `members` has each one's strikes, by attack. */
  constructor(layout: Layout, { attacks }: HitProfile, members: [number, Strike[][]][]) {
    const damageOf = (byAttack: Strike[][]) =>
      sum(
        byAttack.map(
          (strikes, at) =>
            sum(strikes.map(({ share }) => share)) *
            (attacks[at].base.baseDamage * attacks[at].base.pellets + Number.EPSILON),
        ),
      );
    const damages = members.map(([, byAttack]) => damageOf(byAttack));
    this.layout = layout;
    this.spots = Int32Array.from(members, ([spot]) => spot);
    this.strengths = Float64Array.from(
      damages,
      (damage) => (damage * members.length) / sum(damages),
    );
    this.landed = Array.from(attacks, (_, at) =>
      landedOf(
        members.flatMap(([, byAttack]) => byAttack[at]),
        members.length,
      ),
    );
    this.pierced = members.filter(([, byAttack]) =>
      byAttack[0].some(({ by }) => by === "pierced"),
    ).length;
  }

  near(metres: number): Near {
    const known = this.known.get(metres);
    if (known) return known;
    const near = this.findNear(metres);
    this.known.set(metres, near);
    return near;
  }

  private findNear(metres: number): Near {
    const { layout } = this;
    const strengths = new Float64Array(layout.spots.length);
    const counts = strengths.slice();
    for (const [member, spot] of this.spots.entries()) {
      for (const other of layout.around(spot).spots.subarray(0, layout.within(spot, metres))) {
        strengths[other] += this.strengths[member];
        counts[other]++;
      }
    }
    const spots = Int32Array.from(counts.keys()).filter((spot) => counts[spot] > 0);
    return {
      spots,
      strengths: Float64Array.from(spots, (spot) => strengths[spot]),
      counts: Float64Array.from(spots, (spot) => counts[spot]),
    };
  }
}

/** The enemy that is aimed at comes first, in a group of its own. */
export function groupsOf(layout: Layout, profile: HitProfile): Group[] {
  const bySpot = new Map<number, Strike[][]>([[0, profile.attacks.map(() => [])]]);
  for (const [attack, reach] of reachOf(layout, profile).entries()) {
    for (const strike of reach.filter(({ share }) => share > 0)) {
      const strikes = bySpot.get(strike.spot) ?? profile.attacks.map(() => []);
      strikes[attack].push(strike);
      bySpot.set(strike.spot, strikes);
    }
  }
  const kindOf = ([spot, byAttack]: [number, Strike[][]]) =>
    spot === 0 ? "aimed" : byAttack.map((own) => [own.length > 0, own.some(isAimed)]).join();
  return groupBy([...bySpot], kindOf).map((members) => new Group(layout, profile, members));
}
