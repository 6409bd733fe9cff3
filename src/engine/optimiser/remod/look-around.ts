/** One look around a build: other arcanes, elements, perks and the like, by the model alone. */
import type { Mod } from "#engine/model/catalogue/types.ts";
import { isArcane } from "#engine/model/slots/slots.ts";
import { bestOf, groupBy } from "#engine/shared/lists.ts";
import { isAllowedVariant, picksIn, withPicks } from "../weapon/problem/variants.ts";
import { bestFirst } from "../weapon/scout.ts";
import { withArcane, withOtherElements } from "./elements.ts";
import type { Draft, Remodder } from "./remodder.ts";
import type { Found, Workshop } from "./workshop.ts";

export const THOROUGH = { passes: 4, tries: 8 };
export const BRIEF = { passes: 2, tries: 4 };
/** So many other arcanes, and as many other sets of elements, get a search of their own. */
const RIVALS = 3;
/** So many kinds of build try the other perks, stances and the like. */
const RETUNED = 2;
/** A rival that starts under this share of the leader gets none. */
const HOPELESS = 0.65;
/** By the model, another choice must gain this much to be made. After a big gain, other elements may suit. */
const CLEAR_GAIN = 1.015;
const BIG_GAIN = 1.1;
/** So many of the mods that a build had no room for are kept at hand. */
const RESERVES = 12;

/** The mods that a search may swap in. Arcanes change which mods are needed, so they are tried apart. */
export const swappable = ({ bench }: Remodder) =>
  [...bench.pool].filter(({ slot }) => !isArcane(slot));

/** A build's own mods, and the best of those that it had no room for. */
export function reservesOf({ remodder, draft }: Found, barred: readonly Mod[] = []): Mod[] {
  const held = draft.mods.map(({ mod }) => mod).filter(({ slot }) => !isArcane(slot));
  const others = swappable(remodder).filter((mod) => !barred.includes(mod) && !held.includes(mod));
  const promising = remodder.promising({ ...draft, price: 0 }, others).slice(0, RESERVES);
  return [...held, ...promising.map(({ item }) => item.mod)];
}

const searched = (remodder: Remodder, rivals: Draft[], leader: Draft): Found[] =>
  rivals
    .sort(bestFirst)
    .slice(0, RIVALS)
    .filter(({ score }) => score > HOPELESS * leader.score)
    .map((own) => ({ remodder, draft: remodder.improved(own, swappable(remodder), BRIEF) }));

export const byScore = (a: Found, b: Found) => bestFirst(a.draft, b.draft);

/** The model errs alike for builds that have the same elements, arcane and way to fight. */
export function kindOf({ remodder: { bench }, draft }: Found): string {
  const { build, table } = bench.variant;
  const arcanes = draft.mods.flatMap(({ mod }) => (isArcane(mod.slot) ? mod.key : []));
  const elements = [...new Set(draft.mods.flatMap(table.elementsOf))].sort();
  return [build.mode.id, build.style, arcanes, elements].join(" ");
}

/** The best of each kind, the best first. */
export const kindsIn = (found: readonly Found[]) =>
  groupBy(found.toSorted(byScore), kindOf).map(([first]) => first);

/** Tries other arcanes, elements and choices in turn, each from the best build so far. */
export function explored(shop: Workshop, near: Found): Found[] {
  const found = [near];
  const leader = () => bestOf(found, ({ draft }) => draft.score) ?? near;
  found.push(...otherArcanes(near));
  const first = leader();
  found.push(...otherElements(first));
  if (leader() !== first) found.push(...otherArcanes(leader()));
  const second = leader();
  for (const own of kindsIn(found).slice(0, RETUNED))
    if (own.draft.score > HOPELESS * second.draft.score) found.push(...retuned(shop, own));
  if (leader().draft.score > BIG_GAIN * second.draft.score) found.push(...otherElements(leader()));
  const { remodder, draft } = leader();
  remodder.bench.rearrange(draft.mods);
  const last = { ...draft, score: remodder.bench.score(draft.mods) };
  return [...found, { remodder, draft: remodder.improved(last, swappable(remodder), THOROUGH) }];
}

/** Makes each choice in turn the best for the same mods. Empty if they all are. */
export function retuned(shop: Workshop, start: Found): Found[] {
  const { means, bench } = start.remodder;
  const { build, variations } = shop.variationsFor(means);
  let picks = picksIn(variations, bench.variant.build);
  let best = start;
  for (const [at, edits] of variations.entries()) {
    for (const pick of [...edits.keys()].filter((own) => own !== picks[at])) {
      const variant = withPicks(build, variations, picks.with(at, pick));
      if (!isAllowedVariant(variant)) continue;
      const found = shop.moved(variant, means, start.draft.mods);
      if (found.draft.score > CLEAR_GAIN * best.draft.score)
        [best, picks] = [found, picks.with(at, pick)];
    }
  }
  if (best === start) return [];
  const { remodder, draft } = shop.opened(
    best.remodder.bench.variant.build,
    means,
    best.draft.mods,
  );
  return [{ remodder, draft: remodder.improved(draft, swappable(remodder), THOROUGH) }];
}

function otherArcanes({ remodder, draft }: Found): Found[] {
  const held = new Set(draft.mods.map(({ mod }) => mod));
  const arcanes = [...remodder.bench.pool].filter((mod) => isArcane(mod.slot) && !held.has(mod));
  return searched(
    remodder,
    arcanes.flatMap((mod) => withArcane(remodder, draft, mod) ?? []),
    draft,
  );
}

function otherElements({ remodder, draft }: Found): Found[] {
  return searched(
    remodder,
    withOtherElements(remodder, draft, reservesOf({ remodder, draft })),
    draft,
  );
}
