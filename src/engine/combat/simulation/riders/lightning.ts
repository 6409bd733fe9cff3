import { STAT } from "#engine/model/effects/stats.ts";
import type { Battle } from "../core/battle.ts";
import type { Rider } from "../core/rider.ts";

/** The chance of at most 0, 1 and 2 strikes. The rest is 3. */
const AT_MOST = [0.3, 0.65, 0.825];
const MOST_HITS_WITHOUT = 3;

/** The Vadarya Prime: a hit calls down copies of itself. Our convention: they strike the nearest others. */
export function lightning({ forms: [form], arena, striker, dice }: Battle): Rider | undefined {
  const metres = form.totals[STAT.lightningMetres];
  if (metres === 0 || !arena.isCrowded) return undefined;
  const roll = dice.for("lightning");
  const { layout } = arena;
  let hitsWithout = 0;
  return {
    reset() {
      hitsWithout = 0;
    },
    afterHit({ part, foe, by, weight }) {
      if (by !== "aimed" && by !== "pierced") return;
      const draw = roll.next();
      let strikes = 0;
      while (strikes < AT_MOST.length && draw >= AT_MOST[strikes]) strikes++;
      if (hitsWithout >= MOST_HITS_WITHOUT) strikes ||= 1;
      hitsWithout = strikes > 0 ? 0 : hitsWithout + 1;

      const { spots } = layout.around(foe.spot);
      const inReach = layout.within(foe.spot, metres);
      for (let next = 0; next < inReach && strikes > 0; next++) {
        const other = arena.foeAt(spots[next]);
        if (other.health === 0) continue;
        striker.land(form, part, other, "copy", weight, 1, false);
        strikes--;
      }
    },
  };
}
