import fc from "fast-check";
import { expect, test } from "vitest";
import { isDamageKnown } from "#engine/combat/hit/base-stats.ts";
import { goalValue } from "#engine/combat/hit/damage.ts";
import { duelOf } from "#engine/combat/hit/duel.ts";
import { prepare } from "#engine/combat/hit/prepare.ts";
import { statMerit } from "#engine/combat/measure/measure.ts";
import { MeanFight } from "#engine/combat/steady-state/mean-fight.ts";
import { newBuild } from "#engine/model/builds/weapon-build.ts";
import { damageGoalsFor, STAT_FIGURES, swingOf } from "#engine/model/builds/weapon-goals.ts";
import { STAT, STATS } from "#engine/model/effects/stats.ts";
import { soleEnemy } from "#engine/model/enemies/fight.ts";
import {
  damageDirections,
  killDirections,
  statDirections,
} from "#engine/optimiser/weapon/problem/directions.ts";
import { anyBuild, from, pick } from "../../helpers/arbitraries.ts";
import { catalogue } from "../../helpers/builds.ts";
import { killMoment } from "../../helpers/kill-moment.ts";

const anyKnown = anyBuild().filter(isDamageKnown);
const anyStep = fc.constantFrom(0.05, 0.6, 3);

/** Raises each stat in turn, and lists those that moved the score against their direction. */
function wrongDirections(low, step, directionsIn, scoreOf) {
  const before = scoreOf(low);
  return STATS.filter((stat) => {
    const high = low.with(STAT[stat], low[STAT[stat]] + step);
    const direction = directionsIn({ low, high })[STAT[stat]];
    if (direction === "eitherWay") return false;
    const change = (scoreOf(high) - before) / (before || 1);
    return change < -1e-9 || (direction === "ignored" && change > 1e-9);
  });
}

function wrongForFigure(build, goal, step) {
  const prepared = prepare(build, "dealt", swingOf(goal));
  function scoreOf(totals) {
    prepared.profile.loadDamage(totals);
    return goalValue({ ...prepared, totals }, goal);
  }
  const directionsIn = (box) => damageDirections(prepared.setup, goal, box);
  return wrongDirections(prepared.totals, step, directionsIn, scoreOf);
}

test("each stat moves a damage figure only as its direction says", () => {
  fc.assert(
    fc.property(anyKnown, pick, anyStep, (build, which, step) => {
      const goal = from(damageGoalsFor(build.weapon, build.mode), which);
      expect(wrongForFigure(build, goal, step)).toEqual([]);
    }),
  );
});

// Random builds seldom have these.
test.each([
  ["spools up", ({ spool }) => spool?.step > 0],
  ["spools down", ({ spool }) => spool?.step < 0],
  ["spools its pellets", ({ pelletsSpool }) => pelletsSpool],
  ["loads shells", ({ shellReload }) => shellReload],
  ["fires its magazine as a burst", ({ wholeMagazine }) => wholeMagazine === "burst"],
  ["fires its magazine as one shot", ({ wholeMagazine }) => wholeMagazine === "damage"],
  ["replaces its field", ({ attacks }) => attacks.some(({ repeats }) => repeats?.replaces)],
  ["is an Incarnon bow", ({ incarnon, trigger }) => incarnon && trigger === "bow"],
])("the directions hold for a mode that %s", (_, matches) => {
  const weapon = catalogue.weapons.find(({ modes }) => modes.some(matches));
  const build = newBuild(weapon, weapon.modes.find(matches));
  const goals = damageGoalsFor(weapon, build.mode);
  expect(goals.flatMap((goal) => wrongForFigure(build, goal, 0.6))).toEqual([]);
});

test("each stat moves a figure of the Arsenal only as its direction says", () => {
  fc.assert(
    fc.property(anyKnown, pick, anyStep, (build, which, step) => {
      const id = from(STAT_FIGURES, which);
      const { setup, totals } = prepare(build, "dealt");
      const scoreOf = (own) => statMerit(setup, build.weapon, id, own);
      const directionsIn = (box) => statDirections(setup, id, box);
      expect(wrongDirections(totals, step, directionsIn, scoreOf)).toEqual([]);
    }),
  );
});

test("each stat moves the expected kill time only as its direction says", () => {
  const anyWithEnemy = anyKnown.filter((build) => soleEnemy(build.scenario));
  fc.assert(
    fc.property(anyWithEnemy, anyStep, (build, step) => {
      const duel = duelOf(build, soleEnemy(build.scenario));
      const { totals, order } = prepare(build, "dealt");
      const fight = new MeanFight(duel);
      function scoreOf(own) {
        duel.profile.load(own, own, order);
        fight.update();
        return 1 / killMoment(fight);
      }
      const directionsIn = (box) => killDirections(duel, box);
      expect(wrongDirections(totals, step, directionsIn, scoreOf)).toEqual([]);
    }),
  );
});
