import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  familyOf,
  isSpliced,
  rollableStats,
  rolledStats,
  statOf,
} from "#engine/rivens/card/riven.ts";
import { readRivenCode, rivenCode } from "#engine/rivens/card/riven-code.ts";
import { warningsOf } from "#engine/rivens/card/warnings.ts";
import { kuvaFor, rollsFor } from "#engine/rivens/rerolls/kuva.ts";
import { CURSE_SLOT, NO_STAT } from "#engine/rivens/rerolls/roller.ts";
import {
  choose,
  lock,
  readSeed,
  reroll,
  splice,
  startRun,
  unveil,
} from "#engine/rivens/rerolls/run.ts";
import { splicesOf } from "#engine/rivens/rerolls/splice.ts";
import { catalogue } from "../../helpers/builds.ts";
import {
  CLASSIC,
  card,
  fitsChance,
  rivens,
  seeds,
  sharesOf,
  situations,
  TODAY,
} from "../../helpers/rerolls.ts";

const SOMA = card("Soma", ["heat", "cold", "multishot"], "zoom");
const idsOf = (riven) => rolledStats(riven).map(({ stat }) => stat);
const offersOf = (run, rules, count) =>
  Array.from({ length: count }, (_, steps) => reroll(rivens, { ...run, steps }, rules).offered);

function expectLegal(riven, { rules }) {
  const allowed = rules === "classic" ? ["outOfRange"] : [];
  expect(warningsOf(rivens, riven).filter(({ kind }) => !allowed.includes(kind))).toEqual([]);
  expect([2, 3]).toContain(riven.buffs.length);
  expect(new Set(idsOf(riven)).size).toBe(idsOf(riven).length);
}

describe("every card", () => {
  test("is legal, and keeps what a reroll keeps", () =>
    fc.assert(
      fc.property(situations, ({ seed, rules, riven }) => {
        expectLegal(riven, rules);
        const { family, rank, polarity, mastery, locked } = riven;
        const heldOf = (own) => [
          rolledStats(own).find(({ stat }) => stat === locked),
          own.buffs.length,
          own.curse && own.curse.stat === locked,
        ];
        for (const offered of offersOf(startRun(seed, riven), rules, 8)) {
          expectLegal(offered, rules);
          expect(offered).toMatchObject({ family, rank, polarity, mastery, rerolls: 1 });
          expect(idsOf(offered).some((id) => isSpliced(statOf(rivens, id)))).toBe(false);
          if (locked) expect(heldOf(offered)).toEqual(heldOf(riven));
        }
      }),
    ));

  test("comes back from its link exactly", () =>
    fc.assert(
      fc.property(situations, ({ riven }) => {
        expect(readRivenCode(catalogue, rivenCode(rivens, riven)).value).toEqual(riven);
      }),
    ));

  test("is legal after any splice, and keeps the spliced stat through rerolls at the usual price", () => {
    let spliced = 0;
    fc.assert(
      fc.property(seeds, (seed) => {
        const run = startRun(seed, unveil(rivens, seed, {}, TODAY));
        for (const chosen of splicesOf(rivens, run.kept, TODAY)) {
          const after = splice(rivens, run, chosen, TODAY);
          const { offered, kuvaSpent } = reroll(rivens, after, TODAY);
          for (const each of [after.kept, offered]) expectLegal(each, TODAY);
          expect(idsOf(after.kept)).toHaveLength(idsOf(run.kept).length);
          expect(after.kept.buffs).toHaveLength(run.kept.buffs.length);
          expect(offered.buffs[0]).toEqual(after.kept.buffs[0]);
          expect([offered.buffs[0].stat, kuvaSpent]).toEqual([chosen.into, 900]);
          expect(splicesOf(rivens, after.kept, TODAY)).toEqual([]);
          spliced++;
        }
      }),
    );
    expect(spliced).toBeGreaterThan(5);
  });
});

describe("frequencies", () => {
  const COUNT = 100_000;
  const expectShares = (rules, checks) => {
    const shares = sharesOf(
      SOMA,
      rules,
      COUNT,
      checks.map(([check]) => check),
    );
    expect(shares.filter((share, at) => !fitsChance(share, checks[at][1], COUNT))).toEqual([]);
  };
  const layout =
    (three, cursed) =>
    ({ stats }) =>
      (stats[2] !== NO_STAT) === three && (stats[CURSE_SLOT] !== NO_STAT) === cursed;

  test.each([
    [0.5, 0.5, [0.25, 0.25, 0.25, 0.25]],
    [0.2, 0.9, [0.08, 0.72, 0.02, 0.18]],
  ])("of layouts, with three buffs at %f and a curse at %f", (threeBuffs, curse, chances) => {
    const layouts = [false, true].flatMap((three) => [layout(three, false), layout(three, true)]);
    expectShares(
      { ...TODAY, threeBuffs, curse },
      layouts.map((check, at) => [check, chances[at]]),
    );
  });

  test("of stats: 2.5 buffs are shared evenly, and so is half a curse", () => {
    const pool = rollableStats(rivens, familyOf(rivens, "Soma"));
    const [buffs, curses] = ["canBeBuff", "canBeCurse"].map((flag) =>
      pool.filter((stat) => stat[flag]).map((stat) => rivens.stats.indexOf(stat)),
    );
    expectShares(TODAY, [
      ...buffs.map((stat) => [
        ({ stats }) => stats[0] === stat || stats[1] === stat || stats[2] === stat,
        2.5 / buffs.length,
      ]),
      ...curses.map((stat) => [({ stats }) => stats[CURSE_SLOT] === stat, 0.5 / curses.length]),
    ]);
  });

  const under =
    (limit) =>
    ({ rolls }) =>
      rolls[1] < limit;

  test("of rolls: even within ±10%", () =>
    expectShares(TODAY, [
      [under(0.9), 0],
      [under(0.95), 0.25],
      [under(1.08), 0.9],
      [under(1.1), 1],
    ]));

  test("of Classic rolls: normal with a deviation of 0.05, and not clamped", () =>
    expectShares(CLASSIC, [
      [under(0.9), 0.02275],
      [under(1), 0.5],
      [under(1.05), 0.84134],
      [under(1.1), 0.97725],
    ]));

  test("of families and mastery, on unveiling", () => {
    const unveiled = (rules) =>
      Array.from({ length: 1500 }, (_, seed) =>
        unveil(rivens, seed, { rivenClass: "kitgun" }, rules),
      );
    const [today, classic] = [TODAY, CLASSIC].map(unveiled);
    const kitguns = rivens.families.filter(({ rivenClass }) => rivenClass === "kitgun");
    for (const { name } of kitguns) {
      const share = today.filter(({ family }) => family === name).length / 1500;
      expect(fitsChance(share, 1 / kitguns.length, 1500), name).toBe(true);
    }
    const masteries = (cards) =>
      [Math.min, Math.max].map((end) => end(...cards.map((own) => own.mastery)));
    expect([today, classic].map(masteries)).toEqual([
      [8, 16],
      [9, 16],
    ]);
  });
});

describe("a run", () => {
  const keepOld = (run, rules = TODAY) => choose(reroll(rivens, run, rules), "kept");

  test("pays the game's prices, doubled by a lock, and counts rerolls whichever card is kept", () => {
    let run = startRun(7, SOMA);
    for (let roll = 0; roll < 11; roll++) run = keepOld(run);
    // 900 + 1,000 + 1,200 + 1,400 + 1,700 + 2,000 + 2,350 + 2,750 + 3,150 + 3,500 + 3,500
    expect([run.kuvaSpent, run.kept]).toEqual([23_450, { ...SOMA, rerolls: 11 }]);
    expect(keepOld(lock(run, "heat")).kuvaSpent).toBe(30_450);
    expect(keepOld(lock(run, "heat"), CLASSIC).kuvaSpent).toBe(26_950);
  });

  test("waits for a choice before the next reroll", () => {
    const run = reroll(rivens, startRun(7, SOMA), TODAY);
    expect(reroll(rivens, run, TODAY)).toBe(run);
    expect(choose(run, "offered").kept).toBe(run.offered);
  });

  test("repeats with the same seed, and differs with another", () => {
    const [first, again, other] = [7, 7, 8].map((seed) => offersOf(startRun(seed, SOMA), TODAY, 5));
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  test("splices to the higher roll, and not at all under Classic", () => {
    const riven = card(
      "Soma",
      [
        ["heat", 0.93],
        ["cold", 1.07],
      ],
      "zoom",
    );
    const [blast] = splicesOf(rivens, riven, TODAY);
    const { kept } = splice(rivens, startRun(1, riven), blast, TODAY);
    expect([kept.buffs[0], kept.curse]).toEqual([{ stat: "blast", roll: 1.07 }, riven.curse]);
    expect(splicesOf(rivens, riven, CLASSIC)).toEqual([]);
  });

  test("a budget buys every reroll that it can pay for", () =>
    fc.assert(
      fc.property(
        fc.nat(15),
        fc.constantFrom(undefined, "heat"),
        fc.nat(200_000),
        (rerolls, locked, kuva) => {
          const rolls = rollsFor(rivens, { rerolls, locked }, kuva);
          const price = (count) => kuvaFor(rivens, { rerolls, locked }, count);
          return price(rolls) <= kuva && price(rolls + 1) > kuva;
        },
      ),
    ));

  test("refuses a bad seed in a link", () => {
    expect(["0", "42", "", "-1", "1.5", "1000000000"].map(readSeed)).toEqual([0, 42, ...Array(4)]);
  });
});
