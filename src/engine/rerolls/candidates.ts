/** The reference builds, made ready for a card's stats to be added to their totals. */
import { makeMod } from "../catalogue/defaults.ts";
import type { RivenStat } from "../catalogue/rivens.ts";
import { FIRST_ELEMENT, isDamageType } from "../effects/damage-types.ts";
import { STAT } from "../effects/stats.ts";
import { atMaxRank } from "../loadout/loadout.ts";
import { effectsOf, RIVEN_KEY } from "../riven/riven-mod.ts";
import { swingOf } from "../weapon/goals.ts";
import { type Prepared, prepare } from "../weapon/setup.ts";
import type { Reference } from "./references.ts";

/** Enough of an element to combine with others, and too little to add damage. */
const TRACE = 1e-12;

/** Elements decide what combines, and so which bonuses that wait for a status effect are on. */
function withElements({ build }: Reference, elements: RivenStat[]): Prepared[] {
  const effects = elements.flatMap((stat) => effectsOf(stat, TRACE));
  const card = atMaxRank(makeMod({ key: RIVEN_KEY, name: "", rarity: "riven", effects }));
  const loadouts =
    elements.length === 0
      ? [build.loadout]
      : [
          [card, ...build.loadout],
          [...build.loadout, card],
        ];
  return loadouts.map((loadout) =>
    prepare({ ...build, loadout }, "dealt", swingOf(build.scenario.goal)),
  );
}

/** Returns what gives the builds that a card with these buffs can go into. */
export function candidatesOf(references: Reference[]): (buffs: RivenStat[]) => Prepared[] {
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
