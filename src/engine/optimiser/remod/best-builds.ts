/** The best build that fits a copy now. It starts from builds that are known to be good, and the simulation judges what it finds. */
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { type Equipped, equippedIn } from "#engine/model/slots/slots.ts";
import { bestOf } from "#engine/shared/lists.ts";
import { anyBuildFor } from "../weapon/advice.ts";
import { byScore, explored, kindOf, kindsIn, retuned, swappable, THOROUGH } from "./look-around.ts";
import type { Means } from "./remodder.ts";
import { fitsAsItIs } from "./seating.ts";
import type { Found, Judged, Workshop } from "./workshop.ts";

export interface Baseline extends Judged {
  /** The model prefers these and the simulation does not, so they would mislead later searches. */
  barred: Mod[];
}

/** The simulation judges so many kinds of build, if the model puts them close to the best. */
const MOST_FINALISTS = 3;
const CLOSE = 0.92;
const FAR = 0.7;
/** And so many ways to make room in a known build. */
const SWAPS_JUDGED = 4;
/** The model cannot guide a search if it flatters one good build by this factor more than another. */
const MISLED = 1.3;

/**
 * Undefined where nothing meets the constraints. `known` are good builds of the weapon, the most
 * trusted first. The player's `present` build wins if it is the best.
 */
export function baselineOf(
  shop: Workshop,
  means: Means,
  known: readonly WeaponBuild[],
  present?: WeaponBuild,
): Baseline | undefined {
  const near = firstFound(shop, means, known) ?? meetingConstraints(shop, means);
  if (!near) return undefined;
  const kinds = kindsIn(explored(shop, near));
  const isClose = ({ draft }: Found) => draft.score >= CLOSE * kinds[0].draft.score;
  // The model errs between unlike builds, so the kind that a trusted build has is always judged.
  const trusted = kinds.find(
    (own) => kindOf(own) === kindOf(near) && own.draft.score > FAR * kinds[0].draft.score,
  );
  const finalists = [...new Set([kinds[0], trusted ?? kinds[0], ...kinds.filter(isClose)])]
    .slice(0, MOST_FINALISTS)
    .map((found) => shop.judged(found));
  let best = bestOf(finalists, ({ score }) => score) ?? finalists[0];
  if (present && canMake(shop, present, means) && shop.judge(present) > best.score) {
    const variant = shop.variantLike(present, means);
    const winner = shop.opened(variant, means, shop.startOf(present, means));
    const build = { ...present, polarities: means.copy };
    if (winner.draft.score > 0) best = { winner, build, score: shop.judge(present) };
  }
  const { draft } = best.winner;
  const barred = finalists
    .flatMap(({ winner }) => (winner.draft.score > draft.score ? winner.draft.mods : []))
    .flatMap(({ mod }) => (draft.mods.some((own) => own.mod === mod) ? [] : mod));
  return { ...best, barred };
}

/**
 * The same from one build, which may have had a slot that a pinned mod has now. The simulation
 * chose that build, so it also judges the plain swaps, which the model may undervalue.
 */
export function bestNear(
  shop: Workshop,
  means: Means,
  known: WeaponBuild,
): Judged & { isSure: boolean } {
  const { remodder } = shop.opened(shop.variantLike(known, means), means, []);
  const mods = shop.startOf(known, means);
  const ordinary = mods.filter(({ mod }) => mod.slot === "mod" && remodder.itemOf(mod));
  const swaps = (ordinary.length > remodder.room.ordinarySlots ? ordinary : [])
    .map((out) => ({ remodder, draft: remodder.fitted(mods.filter((own) => own !== out)) }))
    .concat({ remodder, draft: remodder.fitted(mods) })
    .sort(byScore);
  const plain = swaps.slice(0, SWAPS_JUDGED).map((found) => shop.judged(found));
  const { winner } = bestOf(plain, ({ score }) => score) ?? plain[0];
  const near = {
    remodder,
    draft: remodder.improved(winner.draft, swappable(remodder), THOROUGH),
  };
  // Another bonus element or perk may let another mod go.
  const [other] = retuned(shop, { remodder, draft: { ...near.draft, mods } });
  const kinds = kindsIn([near, ...explored(shop, other ?? near)]);
  const others = kinds
    .slice(0, MOST_FINALISTS)
    .filter(({ draft }) => draft.score > FAR * kinds[0].draft.score);
  const finalists = [...plain, ...[near, ...others].map((found) => shop.judged(found))];
  const best = bestOf(finalists, ({ score }) => score) ?? finalists[0];
  const biasOf = ({ winner, score }: Judged) => winner.draft.score / score;
  const biases = finalists
    .filter((own) => own.winner.draft.score > FAR * best.winner.draft.score)
    .map(biasOf);
  return { ...best, isSure: Math.max(...biases) <= MISLED * Math.min(...biases) };
}

function firstFound(
  shop: Workshop,
  means: Means,
  known: readonly WeaponBuild[],
): Found | undefined {
  const { remodder, draft } = shop.opened(shop.variantLike(known[0], means), means, []);
  const starts = known.map((build) => remodder.fitted(shop.startOf(build, means)));
  const start = bestOf([...starts, draft], ({ score }) => score) ?? draft;
  const first = remodder.improved(start, swappable(remodder), THOROUGH);
  return first.score > 0 ? { remodder, draft: first } : undefined;
}

/** Swaps can miss the few builds that meet the constraints, so Auto-fill's exact search finds a start. */
function meetingConstraints(shop: Workshop, means: Means): Found | undefined {
  const build = anyBuildFor(shop.questionFor(means));
  if (!build) return undefined;
  const variant = shop.variantLike(build, means);
  const { remodder, draft } = shop.opened(variant, means, shop.startOf(build, means));
  const best = remodder.improved(draft, swappable(remodder), THOROUGH);
  return best.score > 0 ? { remodder, draft: best } : undefined;
}

function canMake(shop: Workshop, build: WeaponBuild, { copy, ranks }: Means): boolean {
  const items = equippedIn(build.slots);
  const isAtHand = ({ mod, rank }: Equipped) => {
    const listed = shop.mods.find(({ key }) => key === mod.key);
    return !listed || rank <= (ranks.get(listed) ?? -1);
  };
  const usesGenesis = build.mode.incarnon || build.perks.some((perk) => perk !== null);
  return (
    items.length > 0 &&
    items.every(isAtHand) &&
    !(usesGenesis && shop.asked.constraints.noAdapter) &&
    fitsAsItIs(build, copy)
  );
}
