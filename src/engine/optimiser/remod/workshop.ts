/** Turns sets of mods into one weapon's builds, and back. */
import { scoreOf } from "#engine/combat/measure/measure.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { isLocked } from "#engine/model/slots/fittings.ts";
import { type Equipped, equippedIn } from "#engine/model/slots/slots.ts";
import type { Question } from "../search/question.ts";
import { finished, withStaplesIn } from "../weapon/advice.ts";
import {
  choicesMadeIn,
  isAllowedVariant,
  picksIn,
  variationsOf,
  withPicks,
} from "../weapon/problem/variants.ts";
import { type Draft, type Means, Remodder } from "./remodder.ts";
import { seated } from "./seating.ts";
import { onCopy, Workbench } from "./workbench.ts";

/** A set of mods in its variant. */
export interface Found {
  remodder: Remodder;
  draft: Draft;
}

export interface Judged {
  winner: Found;
  build: WeaponBuild;
  /** The builder's own. */
  score: number;
}

const ownedIn = ({ ranks }: Means): Equipped[] => [...ranks].map(([mod, rank]) => ({ mod, rank }));

const fixedCopy = ({ copy, takesForma }: Means) => (takesForma ? undefined : copy);

/** One weapon's searches, which share its pins and its mods. */
export class Workshop {
  readonly asked: WeaponBuild;
  readonly mods: readonly Mod[];
  private readonly scores = new Map<string, number>();

  constructor(asked: WeaponBuild, mods: readonly Mod[]) {
    this.asked = asked;
    this.mods = mods;
  }

  /** As the builder would show it. */
  buildOf({ remodder: { bench, means }, draft }: Found): WeaponBuild {
    // A step may have ranked up a pinned mod.
    const slots = this.asked.slots.map((item, slot) => item && bench.variant.build.slots[slot]);
    const question = this.questionFor(means, { ...this.asked, slots });
    return seated(finished(question, bench.buildOf(draft.mods, fixedCopy(means))));
  }

  /** The builder's own score, which for a kill time is simulated. */
  judge(build: WeaponBuild): number {
    const key = [choicesMadeIn(build), equippedIn(build.slots).map(({ rank }) => rank)].join();
    const score = this.scores.get(key) ?? scoreOf(build);
    this.scores.set(key, score);
    return score;
  }

  /** The pinned build with the choices of `like`, as far as the player can make them. */
  variantLike(like: WeaponBuild, means: Means): WeaponBuild {
    const { build, variations } = this.variationsFor(means);
    const alike = withPicks(build, variations, picksIn(variations, like));
    return isAllowedVariant(alike) ? alike : variations.reduce((own, [first]) => first(own), build);
  }

  /** These mods in another variant. Its table holds only them, so it is quick to make. */
  moved(variant: WeaponBuild, means: Means, mods: readonly Equipped[]): Found {
    const bench = new Workbench(
      variant,
      mods.map(({ mod }) => mod),
    );
    const remodder = new Remodder(bench, means);
    return { remodder, draft: remodder.fitted(mods, { keepsRanks: true }) };
  }

  /** The same with every mod at hand. */
  opened(variant: WeaponBuild, means: Means, mods: readonly Equipped[]): Found {
    const remodder = new Remodder(new Workbench(variant, this.mods), means);
    return { remodder, draft: remodder.fitted(mods) };
  }

  judged(found: Found): Judged {
    const winner = { ...found, draft: found.remodder.tuned(found.draft) };
    const build = this.buildOf(winner);
    return { winner, build, score: this.judge(build) };
  }

  /** A build's mods, each as the best of its family that the player owns. */
  startOf({ slots }: WeaponBuild, { ranks }: Means): Equipped[] {
    return equippedIn(slots).flatMap(({ mod: { key, family }, rank }) => {
      const kin = this.mods.filter((mod) => mod.family === family && ranks.has(mod));
      const mod = kin.find((own) => own.key === key) ?? kin[0];
      return mod ? { mod, rank: mod.key === key ? rank : mod.maxRank } : [];
    });
  }

  /** What Auto-fill would be asked. */
  questionFor(means: Means, build = this.asked): Question {
    return { build: onCopy(build, fixedCopy(means)), owned: ownedIn(means) };
  }

  /** Only slots that the copy has are filled. */
  variationsFor(means: Means) {
    const { build, owned } = this.questionFor(means);
    const lacks = means.copy.lacks ?? [];
    const question = withStaplesIn({
      build,
      owned: owned.filter(({ mod }) => !isLocked(mod.slot, lacks)),
    });
    return { build: question.build, variations: variationsOf(question) };
  }
}
