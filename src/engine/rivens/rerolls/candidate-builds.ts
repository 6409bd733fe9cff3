/** The reference builds, made ready for a card's stats to be added to their totals. */

import { type Prepared, prepare } from "#engine/combat/hit/prepare.ts";
import { swingOf } from "#engine/model/builds/weapon-goals.ts";
import type { RivenStat } from "#engine/model/catalogue/rivens.ts";
import { FIRST_ELEMENT, isDamageType } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { atMaxRank } from "#engine/model/slots/slots.ts";
import { effectsOf } from "../card/riven-mod.ts";
import { probeRiven } from "../gain/probes.ts";
import type { Reference } from "./references.ts";

/** Enough of an element to combine with others, and too little to add damage. */
const TRACE = 1e-12;

/** A card's elements change how elements combine, so it is tried both before and after the other mods. */
function withElements({ build }: Reference, elements: RivenStat[]): Prepared[] {
  const effects = elements.flatMap((stat) => effectsOf(stat, TRACE));
  const card = atMaxRank(probeRiven(effects));
  const placings =
    elements.length === 0
      ? [build.slots]
      : [
          [card, ...build.slots],
          [...build.slots, card],
        ];
  return placings.map((slots) =>
    prepare({ ...build, slots }, "dealt", swingOf(build.scenario.goal)),
  );
}

/** Returns a lookup from a card's buffs to the builds that it can go into. */
export function candidateBuildsOf(references: Reference[]): (buffs: RivenStat[]) => Prepared[] {
  const byElements = new Map<string, Prepared[][]>();
  return (buffs) => {
    const ids = buffs.map(({ id }) => id);
    const elements = buffs.filter(({ id }) => isDamageType(id) && STAT[id] >= FIRST_ELEMENT);
    const key = `${elements.map(({ id }) => id).sort()}`;
    const prepared = byElements.get(key) ?? references.map((own) => withElements(own, elements));
    byElements.set(key, prepared);
    return prepared.filter((_, at) => references[at].needs.every((id) => ids.includes(id))).flat();
  };
}
