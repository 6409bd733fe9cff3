import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addToHistory, listHistory } from "#db/player/rivens.ts";
import { familyOf, isSpliced } from "#engine/rivens/card/riven.ts";
import { rivenAsMod } from "#engine/rivens/card/riven-mod.ts";
import { warningsOf } from "#engine/rivens/card/warnings.ts";
import { bareBuild, USUAL_GAIN_GOAL } from "#engine/rivens/gain/baseline.ts";
import { bestBuild } from "#engine/rivens/gain/best-build.ts";
import { bestRiven } from "#engine/rivens/gain/best-riven.ts";
import { possibleStats } from "#engine/rivens/gain/candidate-rivens.ts";
import { rivenGain, verdictOf } from "#engine/rivens/gain/gain.ts";
import { rivenQuestionOf, timedQuestion } from "#engine/rivens/gain/question.ts";
import { catalogue, mod, weapon } from "../../helpers/builds.ts";
import { card, rivens } from "../../helpers/rerolls.ts";

const owning = (names) => ({
  preset: "nothing",
  ranks: Object.fromEntries(names.map((name) => [mod(name).key, mod(name).maxRank])),
});

const question = (name, inventory, settings = {}) =>
  rivenQuestionOf(
    catalogue,
    bareBuild(weapon(name)),
    { ...USUAL_GAIN_GOAL, rules: "current", burstWindow: 0, ...settings },
    inventory,
  );

const RIFLE = ["Serration", "Split Chamber", "Point Strike", "Vital Sense", "Speed Trigger"];
const MELEE = [
  "Primed Reach",
  "Drifting Contact",
  "Pressure Point",
  "Fury",
  "Organ Shatter",
  "True Steel",
  "Fever Strike",
  "North Wind",
  "Molten Impact",
];
const ELEMENTS = ["Hellfire", "Stormbringer", "Infected Clip", "Cryo Rounds"];

describe("the gain", () => {
  test("is worked out from the mods owned, at their ranks", () => {
    // Damage +196.02% and multishot +106.92% on a rank 5 Serration's +90%.
    const inventory = { preset: "nothing", ranks: { [mod("Serration").key]: 5 } };
    const found = rivenGain(question("Braton", inventory), card("Braton", ["damage", "multishot"]));
    expect(1 + found.gain).toBeCloseTo(((1.9 + 1.9602) / 1.9) * 2.0692, 3);
    expect([found.displaced, found.with.proven]).toEqual([[], true]);
  });

  test("pays for the riven's slot, so a useless riven is a loss", () => {
    const found = rivenGain(
      question("Soma", owning([...RIFLE, ...ELEMENTS])),
      card("Soma", ["zoom", "ammoMax"]),
    );
    expect(found.gain).toBeLessThan(-0.1);
    expect(found.displaced.length - found.added.length).toBe(1);
  });

  test("a melee riven with range replaces Primed Reach", () => {
    const found = rivenGain(
      question("Skana", owning(MELEE)),
      card("Skana", ["range", "finisherDamage"]),
    );
    expect([found.gain, found.displaced.map(({ name }) => name)]).toEqual([
      expect.closeTo(0),
      ["Primed Reach"],
    ]);
  });

  test.each([
    ["zoom", {}, "harmless"],
    ["criticalChance", {}, "harmful"],
    ["magazine", {}, "harmful"],
    ["magazine", { goals: ["burst"] }, "situational"],
    ["vsGrineer", {}, "situational"],
    ["vsGrineer", { target: "heavy-gunner:100::0" }, "harmful"],
  ])("a curse on %s under %j is %s", (curse, settings, kind) => {
    const own = question("Soma", owning(RIFLE), settings);
    expect(rivenGain(own, card("Soma", ["damage", "heat"], curse)).curse.kind).toBe(kind);
  });

  test("status chance adds nothing to a damage figure, but shortens a kill", () => {
    const own = question("Braton", owning(["Serration"]), { target: "heavy-gunner:100::0" });
    const gainBy = (judged) => rivenGain(judged, card("Braton", ["statusChance", "zoom"])).gain;
    expect(gainBy(own)).toBe(0);
    expect(gainBy(timedQuestion(own))).toBeGreaterThan(0.02);
  });

  test("a timed gain is proven for a plain duel, and only found where a mod earns stacks", () => {
    const gainWith = (...mods) =>
      rivenGain(
        timedQuestion(question("Braton", owning(mods), { target: "heavy-gunner:100::0" })),
        card("Braton", ["damage", "heat"]),
      );
    const [plain, earning] = ["Split Chamber", "Galvanized Chamber"].map((own) =>
      gainWith(own, "Serration"),
    );
    expect([plain.with.proven, earning.with.proven, earning.without.proven]).toEqual([
      true,
      false,
      false,
    ]);
    expect(earning.with.build.slots.filter(Boolean)).toHaveLength(3);
    expect(earning.gain).toBeGreaterThan(0.5);
  });

  test("the verdict names the stronger card, unless rounding could decide it", () => {
    expect(verdictOf([0.2, 0.5])).toEqual({ keep: 1, lead: expect.closeTo(0.25) });
    expect(verdictOf([0.5, 0.501]).keep).toBeUndefined();
  });
});

describe("the best possible riven", () => {
  const anyCard = (family) => {
    const stats = possibleStats(rivens, family);
    const rolled = (role) =>
      fc.record({
        stat: fc.constantFrom(...stats.filter((stat) => stat[role])),
        roll: fc.constantFrom(0.9, 1, 1.1),
      });
    const plain = ({ stat, roll }) => ({ stat: stat.id, roll });
    // Mostly one change away from the winner, since a random card would never come close to it.
    return (winner) =>
      fc
        .tuple(fc.nat(3), rolled("canBeBuff"), fc.option(rolled("canBeCurse")), fc.boolean())
        .map(([at, buff, curse, keepsCurse]) => ({
          ...winner,
          buffs: winner.buffs.toSpliced(at, 1, plain(buff)).slice(-3),
          curse: keepsCurse ? winner.curse : curse ? plain(curse) : undefined,
        }))
        .filter((own) => {
          const ids = [...own.buffs, own.curse].map((line) => line?.stat);
          const spliced = stats.filter((stat) => isSpliced(stat) && ids.includes(stat.id));
          return new Set(ids).size === ids.length && spliced.length < 2;
        });
  };

  test.each([
    ["Soma", [...RIFLE, ...ELEMENTS], {}],
    ["Vectis Prime", ["Serration", "Primed Chamber", "Depleted Reload"], { headshotChance: 1 }],
    ["Skana", MELEE, { rules: "classic" }],
  ])("for the %s is legal, and no other card beats it", (name, owned, settings) => {
    const own = question(name, owning(owned), settings);
    const best = bestRiven(own);
    expect([best.with.proven, warningsOf(rivens, best.riven)]).toEqual([true, []]);
    const worthOf = (riven) => bestBuild(own, rivenAsMod(own, riven, own.disposition)).value;
    expect(worthOf(best.riven) / best.with.value).toBeCloseTo(1, 8);
    fc.assert(
      fc.property(anyCard(familyOf(rivens, best.riven.family))(best.riven), (riven) => {
        expect(worthOf(riven) / best.with.value).toBeLessThan(1 + 1e-8);
      }),
    );
  });
});

test("the history keeps ten, newest first, with no duplicate and no card that was corrected", async () => {
  for (const code of "abcdefghijkc") await addToHistory(code);
  await addToHistory("K", "k");
  expect((await listHistory()).map(({ id }) => id).join("")).toBe("Kcjihgfedb");
});
