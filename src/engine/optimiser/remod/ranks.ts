/** Fits a set of mods into a copy's capacity by lowering ranks. It scores nothing, so it is quick. */
import { listedDrain, type Match, slotDrain } from "#engine/model/slots/drain.ts";
import type { Equipped } from "#engine/model/slots/slots.ts";

/** One way to have a mod, or null for leaving it out. Values add up. */
export interface Rung {
  item: Equipped | null;
  value: number;
}

const MOST_CAPACITY = 100;
const MOST_MODS = 16;
const best = new Float64Array(MOST_CAPACITY + 1);
const taken = new Int8Array(MOST_MODS * (MOST_CAPACITY + 1));

/** A knapsack that takes one rung of each ladder. `price` is what one more point of capacity would be worth. */
export function bestRungs(ladders: readonly Rung[][], matches: readonly Match[], capacity: number) {
  if (capacity < 0) return undefined;
  const ahead = 4;
  const most = Math.min(capacity + ahead, MOST_CAPACITY);
  const drains = ladders.map((rungs, at) =>
    rungs.map(({ item }) => (item ? slotDrain(listedDrain(item), matches[at]) : 0)),
  );
  best.fill(0);
  for (const [at, rungs] of ladders.entries()) {
    const own = drains[at];
    for (let room = most; room >= 0; room--) {
      let top = Number.NEGATIVE_INFINITY;
      for (let rung = 0; rung < rungs.length; rung++) {
        if (own[rung] > room) continue;
        const value = best[room - own[rung]] + rungs[rung].value;
        if (value <= top) continue;
        top = value;
        taken[at * (MOST_CAPACITY + 1) + room] = rung;
      }
      best[room] = top;
    }
  }
  let room = Math.min(capacity, most);
  const [value, price] = [best[room], (best[most] - best[room]) / ahead];
  if (value === Number.NEGATIVE_INFINITY) return undefined;
  const mods: Equipped[] = [];
  for (let at = ladders.length - 1; at >= 0; at--) {
    const rung = taken[at * (MOST_CAPACITY + 1) + room];
    const { item } = ladders[at][rung];
    if (item) mods.unshift(item);
    room -= drains[at][rung];
  }
  return { mods, value, price };
}
