/** Statuses that follow from another, or from no damage type at all. */
import { STAT } from "#engine/model/effects/stats.ts";
import { elementsIn } from "../../hit/elements.ts";
import { CONTAGION_METRES, FULL_STACKS, RANDOM_STATUSES } from "../../hit/side-effects.ts";
import type { Battle } from "../core/battle.ts";
import type { Hit, Rider } from "../core/rider.ts";

/** Secondary Encumber, which works at most once for hits that land together, and Higasa Serration. */
export function randomStatuses(battle: Battle): Rider | undefined {
  if (!battle.hasStat("randomStatusChance", "randomStatusOnHit")) return undefined;
  const { agenda, striker } = battle;
  const dice = battle.dice.for("random status");
  let lastAt = -1;
  function add(hit: Hit): void {
    const type = Math.floor(dice.next() * RANDOM_STATUSES);
    if (hit.form.profile.catches[type]) striker.cause(hit, type);
  }
  return {
    reset() {
      lastAt = -1;
    },
    afterHit(hit) {
      const { randomStatusOnHit, randomStatusChance } = hit.form.profile.sideEffects;
      if (randomStatusOnHit > 0 && dice.next() < randomStatusOnHit) add(hit);
      if (hit.caused === 0 || lastAt === agenda.now || dice.next() >= randomStatusChance) return;
      lastAt = agenda.now;
      add(hit);
    },
  };
}

/** Primary Debilitate: a combined status at its cap also causes one of its elements, with faction damage once more. */
export function splitStatuses(battle: Battle): Rider | undefined {
  if (!battle.hasStat("splitStatusChance")) return undefined;
  const dice = battle.dice.for("split status");
  return {
    onStatus(hit, type) {
      const elements = elementsIn(type);
      if (!elements || hit.foe.stacksOf(type) < FULL_STACKS) return;
      const { sideEffects, catches } = hit.form.profile;
      if (dice.next() >= sideEffects.splitStatusChance) return;
      const element = elements[Number(dice.next() < 0.5)];
      if (catches[element])
        battle.striker.cause(hit, element, hit.damage * hit.part.attack.faction);
    },
  };
}

/** Shivering Contagion and Secondary Cryogenic. The Cold that they add sets off nothing more. */
export function spreadCold(battle: Battle): Rider | undefined {
  const { arena, forms } = battle;
  if (!battle.hasStat("coldSpreadChance", "coldOnPuncture")) return undefined;
  if (!forms[0].profile.catches[STAT.cold]) return undefined;
  const dice = battle.dice.for("spread of Cold");
  function chill({ form }: Hit, spot: number, stacks: number): void {
    const foe = arena.foeAt(spot);
    for (let stack = 0; stack < stacks && foe.health > 0; stack++)
      foe.afflict(STAT.cold, 1, 0, form.profile, 1);
  }
  function chillAround(hit: Hit, radius: number, stacks: number): void {
    const { spots, metres } = arena.layout.around(hit.foe.spot);
    for (let next = 0; next < spots.length && metres[next] <= radius; next++)
      chill(hit, spots[next], stacks);
  }
  return {
    onStatus(hit, type) {
      const { coldSpreadChance, coldOnPuncture, coldMetres } = hit.form.profile.sideEffects;
      if (type === STAT.cold && dice.next() < coldSpreadChance)
        chillAround(hit, CONTAGION_METRES, 1);
      if (type !== STAT.puncture || coldOnPuncture === 0) return;
      chill(hit, hit.foe.spot, coldOnPuncture);
      chillAround(hit, coldMetres, coldOnPuncture);
    },
  };
}
