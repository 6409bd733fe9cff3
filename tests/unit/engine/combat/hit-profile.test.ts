import fc from "fast-check";
import { expect, test } from "vitest";
import { untypedDamage } from "#engine/combat/hit/damage.ts";
import { duelOf } from "#engine/combat/hit/duel.ts";
import { prepare } from "#engine/combat/hit/prepare.ts";
import { MeanShot } from "#engine/combat/steady-state/mean-shot.ts";
import { soleEnemy } from "#engine/model/enemies/fight.ts";
import { sum } from "#engine/shared/numbers.ts";
import { anyBuild } from "../../helpers/arbitraries.ts";

const expectSame = (value, other) =>
  expect(Math.abs(value - other)).toBeLessThanOrEqual(1e-9 * other);

/** Each tier that the simulation can roll, with its chance. */
function tiersOf({ critChance }, tierUpChance) {
  const lowest = Math.floor(critChance);
  return [
    [lowest, 1 - (critChance - lowest)],
    [lowest + 1, critChance - lowest],
  ].flatMap(([tier, chance]) => {
    const raised = tier > 0 ? tierUpChance : 0;
    return [
      [tier, chance * (1 - raised)],
      [tier + 1, chance * raised],
    ];
  });
}

test("the figures' mean hit is the mean of the hits that the simulation rolls", () => {
  fc.assert(
    fc.property(anyBuild(), (build) => {
      const [attack] = prepare(build, "dealt").profile.attacks;
      fc.pre(attack.critMultiplier >= 1);
      const rolled = [attack.body, attack.head].flatMap((landing) =>
        tiersOf(landing, attack.tierUpChance).map(
          ([tier, chance]) => landing.share * chance * attack.factorAt(landing, tier),
        ),
      );
      expectSame(attack.meanFactor(), sum(rolled));
    }),
  );
});

test("the steady-state model's shot on an enemy with no statuses is the figures' shot", () => {
  const noStatuses = { statusTypes: 0, critChanceBonus: 0, critMultiplierBonus: 0 };
  fc.assert(
    fc.property(
      anyBuild().filter(({ scenario }) => soleEnemy(scenario)),
      (build) => {
        const shot = new MeanShot(duelOf(build, soleEnemy(build.scenario)));
        shot.update();
        shot.meet(noStatuses);
        for (const { attack, hits, damage } of shot.attacks) {
          fc.pre(attack.critMultiplier >= 1);
          const extraHits = attack.extraHitFactor(0) / attack.strikes;
          expectSame(hits * damage * extraHits, untypedDamage(attack, 0));
        }
      },
    ),
  );
});
