import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { factionTargets, RULE_SETS } from "#engine/enemy/rule-sets.ts";
import { USUAL_ENCOUNTER } from "#engine/enemy/target.ts";
import { isLegal, refusal } from "#engine/loadout/fit.ts";
import { planForma } from "#engine/loadout/forma.ts";
import { atMaxRank } from "#engine/loadout/loadout.ts";
import { poolOf } from "#engine/optimiser/auto-fill.ts";
import { beats, totalsWith } from "#engine/optimiser/problem.ts";
import { optimise, questionOf } from "#engine/optimiser/weapon/question.ts";
import { requestFor } from "#engine/optimiser/weapon/request.ts";
import { rivenMod } from "#engine/riven/riven-mod.ts";
import { hostOf, withoutMods, withScenario } from "#engine/weapon/build.ts";
import { sheetOf } from "#engine/weapon/figures.ts";
import { equip } from "#engine/weapon/gains.ts";
import { STAT_RULES } from "#engine/weapon/stat-figures.ts";
import { enumerate } from "../../scripts/bench/enumerate.ts";
import { allWeapons, anyBuild, from, pick } from "./arbitraries.ts";
import { catalogue, weapon } from "./helpers.ts";
import { everyBuild, expectEqual, judge } from "./optimiser-helpers.ts";

const modded = allWeapons.filter(({ category }) => category !== "amp");
// Where more is not always better, or a figure has steps.
const awkward = [
  ...["Vectis", "Vectis Prime", "Laetum", "Furis", "Dera", "Sicarus", "Lex Prime", "Fulmin"],
  ...["Tigris", "Kuva Bramma", "Skiajati", "Amprex", "Latron"],
].map(weapon);
const searchable = (weapons = fc.oneof(anyBuild(modded), anyBuild(awkward))) =>
  fc
    .tuple(weapons, fc.constantFrom(0, 0.5, 2))
    .map(([own, burstWindow]) =>
      Object.defineProperty(withScenario(own, { burstWindow }), fc.toStringMethod, {
        value: () => own[fc.toStringMethod](),
      }),
    )
    .filter((own) => own.mode.doubt !== "unknownDamage");

const picks = (count) => fc.array(pick, { minLength: count, maxLength: count });
const counted = catalogue.mods.filter(({ effects }) => effects.length > 0);

/** Half of them are elements, so that their order matters. Some are not at full rank. */
function smallPool(own, indices) {
  const pool = poolOf(own, counted.map(atMaxRank));
  const elemental = pool.filter(({ mod }) =>
    mod.effects.some(({ stat }) => /^(heat|cold|toxin|electricity)$/.test(stat)),
  );
  const chosen = indices.map((index, place) =>
    from(place % 2 && elemental.length > 0 ? elemental : pool, index),
  );
  return [...new Set(chosen)].map(({ mod, rank }, place) => ({
    mod,
    rank: indices[place] % 4 ? rank : rank >> 1,
  }));
}

/** The build with exactly these ordinary slots free. */
function withFree(own, free, indices) {
  let start = free.reduce((current, slot) => equip(current, slot, null), own);
  for (let slot = 0; slot < 8; slot++) {
    if (!free.includes(slot) && !start.loadout[slot])
      start = equip(start, slot, from(poolOf(start, catalogue.mods.map(atMaxRank)), indices[slot]));
  }
  return start;
}

function aimOf(kind, own, index) {
  if (kind === "damage") return { kind };
  if (kind === "stat") return { kind, stat: from(sheetOf(own, "dealt").stats, index).id };
  const { target, rules } = own.scenario;
  const factions = factionTargets(catalogue.bestiary, RULE_SETS[rules], target ?? USUAL_ENCOUNTER);
  return {
    kind: "kill",
    targets: kind === "mix" ? factions.slice(index % 2, 3) : [target ?? from(factions, index)],
  };
}

const AIMS = ["damage", "stat", "kill", "mix"];
const ELEMENTS = ["heat", "cold", "toxin", "viral", "corrosive", "blast", "radiation"];
const sometimes = (arbitrary) => fc.array(arbitrary, { maxLength: 1 });
const anyConstraints = fc.record({
  required: sometimes(fc.constantFrom(...ELEMENTS)),
  forbidden: sometimes(fc.constantFrom(...ELEMENTS)),
  minimums: sometimes(fc.tuple(pick, fc.constantFrom(0.9, 1, 1.2))),
  spareForma: fc.constantFrom(null, 0, 1, 2),
  only: fc.constantFrom("required", "forbidden", "minimums", "formaBudget", "all"),
});

function constraintsFor(own, { required, forbidden, minimums, spareForma, only }) {
  const { stats } = sheetOf(own, "dealt");
  const all = {
    required,
    forbidden,
    minimums: minimums.map(([index, factor]) => {
      const { id, value } = from(stats, index);
      return { stat: id, value: STAT_RULES[id].lessIsBetter ? value / factor : value * factor };
    }),
    formaBudget:
      spareForma === null
        ? null
        : spareForma + planForma(own.weapon, own.loadout, own.polarities ?? undefined, true).forma,
  };
  return only === "all" ? all : { [only]: all[only] };
}

function expectBruteForce(request) {
  const { best, isProven } = optimise(request);
  const expected = Math.max(-1, ...everyBuild(request).map((own) => judge(request, own)));
  expect(isProven).toBe(true);
  expectEqual(best?.score ?? -1, expected);
  if (!best) return;
  const { weapon: host, loadout, polarities } = best.build;
  expectEqual(judge(request, best.build), expected);
  expect(isLegal(hostOf(best.build), loadout)).toBe(true);
  expect(request.build.loadout.every((item, slot) => !item || loadout[slot] === item)).toBe(true);
  if (request.formaBudget !== null)
    expect(planForma(host, loadout, polarities ?? undefined).forma).toBeLessThanOrEqual(
      request.formaBudget,
    );
}

const freeOnes = (count) => fc.uniqueArray(fc.nat(7), { minLength: count, maxLength: count });
const fewer = (share) => ({ numRuns: Math.ceil(fc.readConfigureGlobal().numRuns * share) });

describe.each(AIMS)("the proof for %s", (kind) => {
  test("equals brute force over mods and their order, under any constraints", () => {
    fc.assert(
      fc.property(
        searchable(),
        freeOnes(3),
        picks(8),
        anyConstraints,
        (own, free, indices, constraints) => {
          const start = withFree(own, free, indices);
          const owned = smallPool(start, indices.slice(0, 5));
          // Cold and Electricity on one card, which must then sit side by side.
          const riven =
            indices[5] % 3 === 0 &&
            own.weapon.rivenFamily &&
            rivenMod(catalogue, btoa(`${own.weapon.rivenFamily}|57|C3|5HL.7F2.1G0`), own.weapon);
          if (riven) owned.splice(0, 1, atMaxRank(riven));
          expectBruteForce(
            requestFor(start, owned, {
              aim: aimOf(kind, start, indices[6]),
              ...constraintsFor(start, constraints),
            }),
          );
        },
      ),
      fewer(0.3),
    );
  });

  test("equals brute force with the exilus, arcanes, stance, perks and bonus element", () => {
    const extras = fc.subarray(
      ["exilus", "arcanes", "frameArcanes", "stance", "perks", "bonusElement"],
      { minLength: 1, maxLength: 3 },
    );
    fc.assert(
      fc.property(
        searchable(fc.oneof(anyBuild(), anyBuild(awkward))),
        fc.nat(7),
        picks(14),
        extras,
        anyConstraints,
        (own, free, indices, chosen, constraints) => {
          const hasMods = own.weapon.slots[0].kind === "mod";
          const bare = {
            ...own,
            loadout: own.loadout.map((item, slot) => (hasMods && slot < 8 ? item : null)),
          };
          const start = hasMods ? withFree(bare, [free], indices) : bare;
          const special = start.weapon.slots.flatMap(({ kind: slotKind }, slot) => {
            const fitting = catalogue.mods.filter(
              (mod) =>
                slotKind !== "mod" &&
                mod.effects.length + mod.combos.length > 0 &&
                !refusal(hostOf(start), start.loadout, slot, mod),
            );
            return fitting.length > 0
              ? [from(fitting, indices[slot]), from(fitting, indices[slot - 8] ?? 0)]
              : [];
          });
          const owned = [
            ...(hasMods ? smallPool(start, indices.slice(0, 2)) : []),
            ...[...new Set(special)].map(atMaxRank),
          ];
          const request = requestFor(
            start,
            owned.filter(
              ({ mod }, index) => owned.findIndex((other) => other.mod === mod) === index,
            ),
            {
              aim: aimOf(kind, start, indices[13]),
              extras: chosen,
              ...constraintsFor(start, constraints),
            },
          );
          fc.pre(everyBuild(request).length < 400);
          expectBruteForce(request);
        },
      ),
      fewer(0.2),
    );
  });

  test("pruning and dominance lose nothing against plain enumeration of a larger pool", () => {
    fc.assert(
      fc.property(searchable(), picks(18), (own, indices) => {
        const start = withFree(own, [0, 2, 3, 6], indices);
        const request = requestFor(start, smallPool(start, indices), {
          aim: aimOf(kind, start, indices[0]),
        });
        expectEqual(
          optimise(request).best.score,
          enumerate(questionOf(request).outlines[0]()).score,
        );
      }),
      fewer(0.2),
    );
  });

  test("a box's bound never rules out a build in it", () => {
    fc.assert(
      fc.property(
        searchable(),
        pick,
        fc.array(picks(4), { minLength: 1, maxLength: 3 }),
        (own, index, builds) => {
          const start = withoutMods(own);
          const { parts } = questionOf(
            requestFor(start, poolOf(start, counted.map(atMaxRank)), {
              aim: aimOf(kind, start, index),
            }),
          );
          const problem = from(parts, index)();
          const seed = problem.seed ?? [];
          const others = problem.choices.filter(
            ({ options }) => !seed.some((option) => options.includes(option)),
          );
          const points = builds.map((indices) => {
            const choices = [...new Set(indices.map((choice) => from(others, choice)))];
            return totalsWith(problem.base, [
              ...seed,
              ...choices.map(({ options }) => from(options, indices[0])),
            ]);
          });
          const corner = (extreme) =>
            problem.base.map((_, total) => extreme(...points.map((point) => point[total])));
          for (const point of points) {
            const floor = problem.score(point, -1) * (1 - 1e-7);
            if (floor > 0)
              expect(beats(problem.bound(corner(Math.max), corner(Math.min), floor), floor)).toBe(
                true,
              );
          }
        },
      ),
      fewer(0.5),
    );
  });
});
