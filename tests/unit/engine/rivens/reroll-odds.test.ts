import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { countedOdds } from "#engine/rivens/rerolls/odds.ts";
import { statPoolOf } from "#engine/rivens/rerolls/stat-pool.ts";
import { exactChance, matcherOf, NO_CURSE } from "#engine/rivens/rerolls/wish.ts";
import {
  CLASSIC,
  card,
  fitsChance,
  rivens,
  sharesOf,
  situations,
  TODAY,
} from "../../helpers/rerolls.ts";

const SOMA = card("Soma", [["criticalChance", 0.95], "multishot"], "zoom");
const locked = (stat) => ({ ...SOMA, locked: stat });
const oddsOf = (wish, riven = SOMA, rules = TODAY) => countedOdds(rivens, riven, rules, wish);
const chanceOf = (...asked) => oddsOf(...asked).value.chance;
const POOL = statPoolOf(rivens, SOMA, TODAY).buffs.length;

describe("counted odds", () => {
  test("match the figures worked by hand", () => {
    const pairs = (POOL * (POOL - 1)) / 2;
    const pair = { buffs: ["damage", "multishot"] };
    // Two buffs hold one pair and three hold three.
    expect(chanceOf(pair)).toBeCloseTo(2 / pairs, 12);
    expect(chanceOf({ ...pair, curses: [NO_CURSE] })).toBeCloseTo(1 / pairs, 12);
    expect(chanceOf({ ...pair, leastRolls: { damage: 1.05 } })).toBeCloseTo(0.5 / pairs, 12);
    expect(chanceOf(pair, locked("multishot"))).toBeCloseTo(1 / (POOL - 1), 12);
    const beyond = { buffs: ["damage"], leastRolls: { damage: 1.1 } };
    expect(chanceOf(beyond, SOMA, CLASSIC)).toBeCloseTo((2.5 / POOL) * 0.02275, 6);
  });

  test("give the rerolls and Kuva for 50%, 90% and 99%", () => {
    const waits = (rules) => oddsOf({ buffs: [], curses: [NO_CURSE] }, SOMA, rules).value.waits;
    // 1 − 0.5⁴ is the first above 0.9, and 1 − 0.5⁷ the first above 0.99.
    expect(waits(TODAY)).toEqual([
      { confidence: 0.5, rolls: 1, kuva: 900 },
      { confidence: 0.9, rolls: 4, kuva: 4500 },
      { confidence: 0.99, rolls: 7, kuva: 10_550 },
    ]);
    expect(waits({ ...TODAY, curse: 0 }).map(({ rolls }) => rolls)).toEqual([1, 1, 1]);
  });

  test("agree with sampling, for any riven, lock and wish", () => {
    const COUNT = 20_000;
    const places = (most) => fc.uniqueArray(fc.nat(17), { maxLength: most });
    const least = fc.constantFrom(undefined, 0.95, 1.04);
    fc.assert(
      fc.property(
        situations,
        places(4),
        fc.integer({ min: 1, max: 2 }),
        least,
        places(12),
        (own, wanted, needed, roll, borne) => {
          const pool = statPoolOf(rivens, own.riven, own.rules);
          const idsOf = (pool, at) => [
            ...new Set(at.map((place) => rivens.stats[pool[place % pool.length]].id)),
          ];
          const buffs = idsOf([...pool.keptBuffs.map(({ stat }) => stat), ...pool.buffs], wanted);
          const curses = [...idsOf(pool.curses, borne), ...(borne.includes(0) ? [] : [NO_CURSE])];
          const wish = {
            buffs,
            needed,
            leastRolls: { [buffs[0]]: roll },
            curses: borne.length > 0 ? curses : undefined,
          };
          const [share] = sharesOf(own.riven, own.rules, COUNT, [matcherOf(pool, wish)], own.seed);
          const counted = exactChance(pool, wish);
          return counted.ok ? fitsChance(share, counted.value, COUNT) : share === 0;
        },
      ),
    );
  });
});

test.each([
  [{ buffs: ["range"] }, SOMA, { kind: "cannotRoll", stat: "range" }],
  [{ buffs: ["viral"] }, SOMA, { kind: "cannotRoll", stat: "viral" }],
  [{ buffs: ["zoom"] }, locked("zoom"), { kind: "lockedAsCurse", stat: "zoom" }],
  [{ buffs: ["damage", "heat", "cold", "toxin"] }, SOMA, { kind: "tooManyBuffs", room: 3 }],
  [{ buffs: ["damage", "heat"] }, locked("multishot"), { kind: "tooManyBuffs", room: 1 }],
  [{ buffs: ["damage"], leastRolls: { damage: 1.1 } }, SOMA, { kind: "rollTooHigh" }],
  [
    { buffs: ["criticalChance"], leastRolls: { criticalChance: 1 } },
    locked("criticalChance"),
    { kind: "keptRollTooLow", stat: "criticalChance" },
  ],
  [{ buffs: [], curses: [NO_CURSE] }, locked("multishot"), { kind: "noCurseFits" }],
  [{ buffs: ["recoil"], curses: ["recoil"] }, SOMA, { kind: "noCurseFits" }],
])("the impossible wish %j says why", (wish, riven, problem) => {
  expect(oddsOf(wish, riven)).toEqual({ ok: false, problem });
});
