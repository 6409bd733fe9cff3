/** Each step that could help a weapon, with the mods that it leads to. Only the model has judged them. */

import { equip } from "#engine/combat/measure/gains.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Mod, Polarity } from "#engine/model/catalogue/types.ts";
import { isLocked } from "#engine/model/slots/fittings.ts";
import { withFitting } from "#engine/model/slots/forma.ts";
import { type Equipped, equippedIn, isArcane, modsIn } from "#engine/model/slots/slots.ts";
import { bestOf } from "#engine/shared/lists.ts";
import { withArcane, withOtherElements } from "../remod/elements.ts";
import { BRIEF, reservesOf, swappable, THOROUGH } from "../remod/look-around.ts";
import type { Draft, Means, Remodder } from "../remod/remodder.ts";
import type { Found, Workshop } from "../remod/workshop.ts";
import { changesWeapon, mayBeLowered } from "../weapon/problem/variants.ts";
import { copyAfter, type Forma, type Step, withForma } from "./steps.ts";

export interface Prospect extends Found {
  step: Step;
  /** The step's own. */
  mod?: Mod;
}

/** After so large a gain, the best build may be quite another. */
const LARGE_GAIN = 1.15;
const COMMON_POLARITIES: Polarity[] = ["madurai", "naramon", "vazarin"];

export class Prospector {
  private readonly shop: Workshop;
  private readonly base: Found;
  private readonly means: Means;
  private readonly barred: readonly Mod[];
  private readonly reserves: Mod[];
  private doubled: Found | undefined;

  constructor(shop: Workshop, base: Found, barred: readonly Mod[]) {
    this.shop = shop;
    this.base = base;
    this.means = base.remodder.means;
    this.barred = barred;
    this.reserves = reservesOf(base, barred);
  }

  /** Re-mods around a step. */
  polished<Own extends Found>(found: Own): Own {
    const { remodder, draft } = found;
    const usable = this.reserves.filter((mod) => remodder.bench.pool.has(mod));
    return { ...found, draft: remodder.tuned(remodder.improved(draft, usable, BRIEF)) };
  }

  /** After a large gain, re-mods again with every mod at hand. */
  reworked(prospect: Prospect): Prospect {
    const { remodder, draft } = prospect;
    if (draft.score < LARGE_GAIN * this.base.draft.score) return prospect;
    const usable = swappable(remodder).filter((mod) => !this.barred.includes(mod));
    const searched = (start: Draft) => remodder.tuned(remodder.improved(start, usable, THOROUGH));
    const own = searched(draft);
    const [other] = withOtherElements(remodder, own, this.reserves).slice(0, 1).map(searched);
    // The model errs most between elements, so other ones must win by far.
    return { ...prospect, draft: other && other.score > LARGE_GAIN * own.score ? other : own };
  }

  /** With the mod put in, and nothing else changed yet. Undefined where it is of no use. */
  ofMod(mod: Mod, from: number | null, to: number): Prospect | undefined {
    const { means, base } = this;
    const adapter = means.copy.lacks?.find((own) => isLocked(mod.slot, [own]));
    const needsSlot = isArcane(mod.slot) || !base.remodder.bench.pool.has(mod);
    // The adapter is a step of its own for one who has something to put there.
    if (adapter && needsSlot && from !== null) return undefined;
    const step: Step = {
      kind: "mod",
      key: mod.key,
      from,
      to,
      ...(adapter && needsSlot && { adapter }),
    };
    const onTheWay = [...Array(mayBeLowered(mod) ? to : 0).keys()].slice(from ?? 0);
    const after = {
      copy: copyAfter(means.copy, step),
      ranks: new Map(means.ranks).set(mod, to),
      lower: new Map(means.lower).set(mod, onTheWay),
    };
    const found = this.withMod({ mod, rank: to }, after);
    return found && found.draft.score > 0 ? { ...found, step, mod } : undefined;
  }

  /** A mod of the best build known may pay only beside the rest of that build, which swaps do not reach. */
  likeRanked(prospect: Prospect, ranked: WeaponBuild): Prospect {
    const { remodder, draft, mod } = prospect;
    const isSwappable = mod && draft.mods.some((own) => own.mod === mod);
    if (!isSwappable || !modsIn(ranked.slots).some(({ key }) => key === mod.key)) return prospect;
    const start = remodder.fitted(this.shop.startOf(ranked, remodder.means), { kept: [mod] });
    const usable = swappable(remodder).filter((own) => !this.barred.includes(own));
    const other = remodder.improved(start, usable, THOROUGH);
    const isBetter = other.score > draft.score && other.mods.some((own) => own.mod === mod);
    return isBetter ? { ...prospect, draft: other } : prospect;
  }

  ofFittings(): Prospect[] {
    return (this.means.copy.lacks ?? []).flatMap((fitting): Prospect[] => {
      const step: Step = { kind: "fitting", fitting };
      const after = { ...this.means, copy: copyAfter(this.means.copy, step) };
      const unlocked = [...after.ranks].filter(([mod]) => isLocked(mod.slot, [fitting]));
      const options =
        fitting === "catalyst"
          ? [this.withCatalyst()]
          : unlocked.flatMap(([mod, rank]) => this.withMod({ mod, rank }, after) ?? []);
      const best = bestOf(options, ({ draft }) => draft.score);
      return best ? [{ ...best, step }] : [];
    });
  }

  withCatalyst(): Found {
    const copy = withFitting(this.means.copy, "catalyst", true);
    this.doubled ??= this.refilled(this.base, this.base.remodder.with({ copy }));
    return this.doubled;
  }

  /** A re-mod that may get lower copies of easy mods. Undefined if it does without. */
  withSpares(): Prospect | undefined {
    const found = this.refilled(this.base, this.base.remodder.with({ getsSpares: true }));
    const spares = found.draft.mods
      .filter((item) => !found.remodder.has(item))
      .map(({ mod, rank }) => ({ key: mod.key, rank }));
    return spares.length > 0 ? { ...found, step: { kind: "spares", spares } } : undefined;
  }

  /** Asks only for the rank that the build has room for. Undefined if it does without the step's mod. */
  asUsed(prospect: Prospect): Prospect | undefined {
    const { step, mod, draft, remodder } = prospect;
    if (step.kind !== "mod") return prospect;
    const all = [...draft.mods, ...equippedIn(remodder.bench.variant.build.slots)];
    const to = all.find((item) => item.mod.key === mod?.key)?.rank ?? -1;
    return to > (step.from ?? -1) ? { ...prospect, step: { ...step, to } } : undefined;
  }

  /** The Forma that frees the most capacity. */
  nextForma(from: Found): { forma: Forma; found: Found } | undefined {
    const { remodder, draft } = from;
    const tried = this.formaFor(from).map((forma) => {
      const next = remodder.with({ copy: withForma(remodder.means.copy, forma) });
      const tops = draft.mods.flatMap(({ mod }) => next.itemOf(mod) ?? []);
      return { forma, next, spare: next.room.spare(tops) };
    });
    const best = bestOf(tried, ({ spare }) => spare);
    return best && { forma: best.forma, found: this.refilled(from, best.next) };
  }

  /** With more capacity, mods that were too dear may belong. */
  private refilled({ draft }: Found, remodder: Remodder): Found {
    const fitted = remodder.fitted(draft.mods);
    return this.polished({ remodder, draft: remodder.improved(fitted, this.reserves, BRIEF) });
  }

  /** An ordinary slot with no polarity goes first. Umbra needs a rarer Forma, and is left to the player. */
  private formaFor({ remodder: { bench, means }, draft }: Found): Forma[] {
    const { weapon, slots } = bench.variant.build;
    const mods = [...modsIn(slots), ...draft.mods.map(({ mod }) => mod)];
    const had = means.copy.slots;
    const seen = new Set<unknown>();
    return [...weapon.slots.keys()]
      .sort((a, b) => Number(had[a] !== null) - Number(had[b] !== null))
      .flatMap((slot) => {
        const { kind } = weapon.slots[slot];
        if (had[slot] === "omni" || seen.size === seen.add(`${kind} ${had[slot]}`).size) return [];
        const own = mods.flatMap((mod) => (mod.slot === kind && mod.polarity) || []);
        return [...new Set([...own, ...(kind === "mod" ? COMMON_POLARITIES : [])])]
          .filter(
            (polarity) => polarity !== had[slot] && polarity !== "umbra" && polarity !== "omni",
          )
          .map((polarity) => ({ slot, polarity }));
      });
  }

  private withMod(item: Equipped, after: Means): Found | undefined {
    const { mod } = item;
    const { draft } = this.base;
    const remodder = this.base.remodder.with(after);
    if (!remodder.bench.pool.has(mod)) return this.inVariant(item, after);
    if (isArcane(mod.slot)) {
      const own = withArcane(remodder, draft, mod);
      return own && { remodder, draft: own };
    }
    const [promising] = remodder.promising(draft, [mod]);
    return promising && { remodder, draft: remodder.inserted(draft, promising.item) };
  }

  /** For a mod that is part of the variant: a pinned one, a stance, or one that changes the weapon itself. */
  private inVariant(item: Equipped, after: Means): Found | undefined {
    const { shop, base } = this;
    const { mod } = item;
    const variant = base.remodder.bench.variant.build;
    const held = variant.slots.findIndex((own) => own?.mod.key === mod.key);
    if (held >= 0) return shop.moved(equip(variant, held, item), after, base.draft.mods);
    const slot = variant.weapon.slots.findIndex(
      ({ kind }, at) => kind === mod.slot && !shop.asked.slots[at],
    );
    if (slot < 0 || !(changesWeapon(mod) || mod.slot === "exilus")) return undefined;
    const like = equip(variant, slot, item);
    const other = shop.variantLike(like, after);
    return other.slots[slot]?.mod === mod ? shop.moved(other, after, base.draft.mods) : undefined;
  }
}
