import { scoreOf } from "#engine/combat/measure/measure.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { atMaxRank, type Equipped, modsIn } from "#engine/model/slots/slots.ts";
import type { Workbench } from "#engine/optimiser/remod/workbench.ts";
import { Workshop } from "#engine/optimiser/remod/workshop.ts";
import { meansOf } from "../gain/best-build.ts";
import { possibleStats, probeRiven, statEffects } from "../gain/probes.ts";
import type { RivenQuestion } from "../gain/question.ts";
import { PROBED } from "./scorer.ts";

export type Mods = readonly Equipped[];

/** Made-up rivens of one stat: for each of `PROBED`, by stat. Undefined where a card cannot have it, or it is not counted. */
export type Probes = (Equipped | undefined)[][];

export function probesOf(question: RivenQuestion): Probes {
  const { rivens } = question;
  const stats = possibleStats(rivens, rivens.families[0]);
  return PROBED.map((probed, row) =>
    rivens.stats.map((stat) => {
      const isPossible = stats.includes(stat) && stat[probed.isCurse ? "canBeCurse" : "canBeBuff"];
      const effects = isPossible ? statEffects(question, stat, probed) : [];
      return effects.length > 0 ? atMaxRank(probeRiven(effects, `${stat.id} ${row}`)) : undefined;
    }),
  );
}

/** Scores one build's mods beside probes, however many slots that takes. */
export class Trials {
  readonly probes: Probes;
  readonly mods: Mods;
  /** The same in each way that leaves a slot for the riven. */
  readonly rests: Mods[];
  private readonly bench: Workbench;

  constructor(question: RivenQuestion, probes: Probes, build: WeaponBuild) {
    const keys = modsIn(build.slots).map(({ key }) => key);
    const own = question.owned.filter(({ mod }) => keys.includes(mod.key));
    const pool = [...own, ...probes.flat()].flatMap((item) => item?.mod ?? []);
    const [workshop, means] = [new Workshop(question.build, pool), meansOf(question)];
    const variant = workshop.variantLike(build, means);
    const { remodder, draft } = workshop.opened(variant, means, workshop.startOf(build, means));
    const ordinary = draft.mods.filter(({ mod }) => mod.slot === "mod");
    this.probes = probes;
    this.mods = draft.mods;
    this.bench = remodder.bench;
    this.rests =
      ordinary.length < remodder.room.ordinarySlots
        ? [draft.mods]
        : ordinary.map((out) => draft.mods.filter((item) => item !== out));
  }

  hasElement(probe: Equipped): boolean {
    return this.bench.variant.table.elementsOf(probe).length > 0;
  }

  /** By the steady-state model, for a kill time. */
  modelled(mods: Mods): number {
    return Math.max(0, this.bench.score(mods));
  }

  /** The same with a probe, where `mods` alone score `known`. Many stats, such as zoom, change nothing. */
  modelledWith(mods: Mods, known: number, probe: Equipped): number {
    return this.bench.reads(probe) ? this.modelled([...mods, probe]) : known;
  }

  /** The builder's own score. The mods must fit the slots. */
  judged(mods: Mods): number {
    this.bench.rearrange(mods);
    return scoreOf(this.bench.buildOf(mods));
  }
}
