/** What a player wants to know once the best build is found. Each answer is a search of its own. */
import type { Equipped } from "../../loadout/loadout.ts";
import type { WeaponBuild } from "../../weapon/build.ts";
import { typeShares } from "../../weapon/elements.ts";
import { prepare } from "../../weapon/setup.ts";
import { conflictAmong } from "../conflict.ts";
import { DUST } from "../problem.ts";
import type { Found } from "../tasks.ts";
import type { Request } from "./request.ts";
import type { Solver } from "./solver.ts";
import type { Constraint } from "./wishes.ts";

type Best = Found<WeaponBuild>;

export const TOP_COUNT = 5;
/** Any build will do to show that the constraints can be met. */
const ANY_BUILD = 1e9;

const newFamilies = ({ build }: Request, { loadout }: WeaponBuild) =>
  loadout.flatMap((item, slot) =>
    item && !build.loadout[slot] && build.weapon.slots[slot].kind === "mod" ? item.mod.family : [],
  );

function areTwins(...builds: [WeaponBuild, WeaponBuild]): boolean {
  const [one, other] = builds.map((build) => {
    const { setup, totals, order } = prepare(build, "dealt");
    // The damage types as they come out, in place of the bonuses that made them.
    return typeShares(setup.attacks[0].shares, totals, order, totals.slice());
  });
  return one.every((total, stat) => Math.abs(total - other[stat]) < DUST);
}

/**
 * Each is the best build that lacks two of the mods of every build before it. Other mods can add up
 * to the very same stats, and such a twin is passed over.
 */
export async function findRunnersUp(
  solver: Solver,
  request: Request,
  winner: Best,
  onFound: (best: Best, place: number) => void,
): Promise<void> {
  const found = [winner];
  for (let place = 1; place < TOP_COUNT; ) {
    const unlike = found.map(({ build }) => newFamilies(request, build));
    const { best } = await solver.solve({ ...request, unlike });
    if (!best) return;
    if (!found.some(({ build }) => areTwins(build, best.build))) onFound(best, ++place);
    found.push(best);
  }
}

/** `onFound` hears of each combination, with nothing where no build has it. */
export async function findByCombination(
  solver: Solver,
  request: Request,
  onFound: (best: Best | undefined, combination: string, count: number) => void,
): Promise<void> {
  const combinations = await solver.combinationsOf(request);
  await Promise.all(
    combinations.map(async (combination) => {
      const { best } = await solver.solveAside({ ...request, combination });
      onFound(best, combination, combinations.length);
    }),
  );
}

export interface Purchase extends Best {
  item: Equipped;
  /** Null where the player has none. */
  ownedRank: number | null;
}

/**
 * For each mod that `ideal` has and `request` lacks, or has at a lower rank: the best build with it,
 * if that beats the winner.
 */
export async function findPurchases(
  solver: Solver,
  request: Request,
  ideal: Request,
  winner: Best,
  onFound: (purchase: Purchase | undefined, count: number) => void,
): Promise<void> {
  const rankOf = ({ mod }: Equipped) =>
    request.owned.find((own) => own.mod.key === mod.key)?.rank ?? null;
  const wanted = ideal.owned.filter(
    (item) =>
      rankOf(item) !== item.rank && (item.mod.effects.length > 0 || item.mod.slot === "stance"),
  );
  await Promise.all(
    wanted.map(async (item) => {
      const { family, slot } = item.mod;
      const owned = [...request.owned.filter(({ mod }) => mod.family !== family), item];
      // A build without the mod cannot beat the winner anyway; saying so only ends the search sooner.
      const mustUse = slot === "mod" ? family : undefined;
      const { best } = await solver.solveAside({
        ...request,
        owned,
        mustUse,
        atLeast: winner.score,
      });
      onFound(best && { ...best, item, ownedRank: rankOf(item) }, wanted.length);
    }),
  );
}

/** The constraints that together leave no build. */
export const findConflict = (
  solver: Solver,
  constraints: readonly Constraint[],
  requestWith: (constraints: Constraint[]) => Request,
) =>
  conflictAmong(constraints, async (kept) => {
    const { best } = await solver.solve({ ...requestWith(kept), tolerance: ANY_BUILD });
    return best !== undefined;
  });
