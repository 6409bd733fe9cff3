import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { usedControls, usedCounters } from "#engine/combat/figures/controls.ts";
import { statusReport } from "#engine/combat/figures/status-report.ts";
import { goalFigures, weaponFiguresOf } from "#engine/combat/figures/weapon-figures.ts";
import { damageFigure } from "#engine/combat/hit/damage.ts";
import { beyondLuck, offersFor, slotGains } from "#engine/combat/measure/gains.ts";
import { scoreOf } from "#engine/combat/measure/measure.ts";
import { quickSets } from "#engine/combat/measure/mod-groups.ts";
import { EVERYTHING } from "#engine/model/arsenal/inventory.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { customBuff } from "#engine/model/builds/custom-buff.ts";
import { newBuild } from "#engine/model/builds/weapon-build.ts";
import { allWeapons, anyBuild } from "../../helpers/arbitraries.ts";
import {
  buff,
  build,
  catalogue,
  dealt,
  figures,
  modNames,
  perk,
  ratio,
} from "../../helpers/builds.ts";

describe("published and measured figures", () => {
  test("critical chance and multiplier (wiki: Critical Hit)", () => {
    expect(
      dealt(build("Braton", ["Point Strike", "Argon Scope"], { scenario: { preset: "full" } }))
        .critChance,
    ).toBe(0.462);
    expect(figures(build("Braton", ["Vital Sense"])).critMultiplier).toBe(3.52);
    expect(
      dealt(build("Gram", ["True Steel", "Blood Rush"], { scenario: { levels: { combo: 7 } } }))
        .critChance,
    ).toBe(0.69);
  });

  test("each type is dealt in 32nds of the base (wiki: Damage/Calculation)", () => {
    const own = build(
      "Nagantaka Prime",
      ["Cryo Rounds", "Malignant Force", "Hellfire", "Piercing Caliber"],
      { buffs: [customBuff([{ stat: "gas", value: 2 }])] },
    );
    expect(dealt(own)).toMatchObject({
      puncture: 32.4375,
      slash: 156.7813,
      viral: 259.5,
      heat: 156.7813,
      gas: 346,
      total: 951.5,
    });
    expect(dealt(own)).not.toHaveProperty("impact");
    expect(figures(own).impact).toBe(1.7);
  });

  test("a bonus element joins the base (read in the Arsenal)", () => {
    const own = build("Coda Bassocyst", ["Incendiary Coat"], {
      bonusElement: { type: "heat", value: 0.6 },
    });
    expect(figures(own)).toMatchObject({ heat: 1648.32, total: 2456.32 });
  });

  test("Condition Overload adds on the unevolved base (read in the Simulacrum)", () => {
    const own = build("Dual Toxocyst", ["Galvanized Shot"], {
      perks: perk("Dual Toxocyst", "Fevered Frenzy"),
      scenario: { levels: { statusTypes: 2 } },
    });
    expect(dealt(own).total).toBeCloseTo(305, 0);
  });

  test("or multiplies, on the attacks that do so (read in the Simulacrum)", () => {
    const own = build("Torid", ["Serration", "Stormbringer", "Galvanized Aptitude"], {
      perks: perk("Torid", "Final Fusillade"),
    });
    const { key } = usedControls(own).find(({ maxStacks }) => maxStacks === 2);
    const hit = (statusTypes) =>
      Math.round(dealt(withScenario(own, { levels: { [key]: 1, statusTypes } })).total);
    expect([0, 1, 2].map(hit)).toEqual([763, 1068, 1373]);
  });

  test("Roar adds to a faction mod (wiki: Faction Damage Bonus)", () => {
    const own = build("Braton", ["Bane of Grineer"], {
      buffs: [buff("Roar", { power: 100 })],
      scenario: { faction: "grineer" },
    });
    expect(damageFigure(own) / damageFigure(build("Braton"))).toBeCloseTo(1.8);
    expect(
      damageFigure(withScenario(own, { faction: "corpus" })) / damageFigure(build("Braton")),
    ).toBeCloseTo(1.5);
  });

  test("reload and multishot (wiki)", () => {
    expect(figures(build("Braton", ["Fast Hands"])).reloadSeconds).toBeCloseTo(1.54, 2);
    expect(figures(build("Lex", ["Barrel Diffusion", "Lethal Torrent"])).multishot).toBe(2.8);
  });

  test("a burst's rate is the game export's", () =>
    expect(figures(build("Burston Prime")).fireRate).toBe(9.375));

  test("a battery's reload is the game export's, and only its delay can be shortened", () => {
    expect(figures(build("Fulmin")).reloadSeconds).toBe(3);
    expect(figures(build("Bubonico")).reloadSeconds).toBe(4.5);
    expect(figures(build("Fulmin", ["Fast Hands"])).reloadSeconds).toBeCloseTo(2 + 1 / 1.3, 3);
  });

  test("a stance's combo (wiki: Stance)", () =>
    expect(ratio(build("Nikana Prime", ["Blind Justice"]), "perSecond", "perHit")).toBeCloseTo(
      7.892,
      3,
    ));
});

describe("elements", () => {
  const elementsOf = (own) =>
    weaponFiguresOf(own, "arsenal")
      .attacks[0].types.map(({ id }) => id)
      .filter((id) => !["impact", "puncture", "slash"].includes(id));

  test.each([
    ["Braton", ["Cryo Rounds", "Infected Clip", "Hellfire"], ["heat", "viral"]],
    ["Braton", ["Cryo Rounds", "Hellfire", "Infected Clip"], ["toxin", "blast"]],
    ["Braton", ["Cryo Rounds", "Hellfire", "Rime Rounds", "Infected Clip"], ["toxin", "blast"]],
    ["Braton", ["Cryo Rounds", "Radiated Reload", "Infected Clip"], ["radiation", "viral"]],
    ["Amprex", ["Hellfire"], ["radiation"]],
    ["Amprex", ["Stormbringer", "Infected Clip", "Hellfire"], ["heat", "corrosive"]],
    ["Prova", ["North Wind", "Fever Strike", "Molten Impact"], ["radiation", "viral"]],
  ])("%s with %j", (name, mods, expected) =>
    expect(elementsOf(build(name, mods))).toEqual(expected),
  );
});

describe("mods", () => {
  test("lower ranks are exact, not as printed", () =>
    expect(figures(build("Braton", [["Primed Cryo Rounds", 0]])).cold).toBe(3.6));

  test("the Sacrificial pair strengthens both", () => {
    expect(
      figures(build("Skana", ["Sacrificial Pressure", "Sacrificial Steel"])).critChance,
    ).toBeCloseTo(figures(build("Skana")).critChance * (1 + 2.2 * 1.25));
  });

  test("locks ignore bonuses and penalties", () => {
    expect(
      figures(build("Latron", ["Semi-Rifle Cannonade", "Speed Trigger", "Critical Delay"]))
        .fireRate,
    ).toBe(figures(build("Latron")).fireRate);
    expect(figures(build("Latron", ["Primary Acuity", "Vigilante Armaments"])).multishot).toBe(1);
  });

  test("stacks count in a fight and never in the Arsenal", () => {
    const own = build("Soma Prime", ["Galvanized Chamber", "Hata-Satya"]);
    const at = (scenario) => dealt(withScenario(own, scenario));
    expect(figures(own)).toMatchObject({ multishot: 1.8, critChance: 0.3 });
    expect([
      at({ preset: "none" }).multishot,
      at({}).multishot,
      at({ levels: { "30-onKill": 2 } }).multishot,
    ]).toEqual([1.8, 3.3, 2.4]);
    expect(at({ preset: "full" }).critChance).toBe(1.8);
  });

  test("the builder is told of only the conditions in use", () => {
    const keysOf = (own) => [
      ...usedControls(own).map(({ condition }) => condition),
      ...usedCounters(own).map(({ counter }) => counter),
    ];
    expect(keysOf(build("Braton", ["Serration"]))).toEqual([]);
    expect(
      keysOf(build("Braton", ["Galvanized Aptitude", "Bladed Rounds", "Argon Scope"])),
    ).toEqual(["onKill", "onKill", "aiming", "onHeadshot", "statusTypes"]);
  });

  test("an arcane by rank", () => {
    const at = (rank) => dealt(build("Braton", [["Primary Merciless", rank]]));
    const bare = dealt(build("Braton"));
    expect(at(5).total / bare.total).toBeCloseTo(4.6);
    expect(at(0).total / bare.total).toBeCloseTo(1.6);
    expect([at(4).reloadSeconds, at(5).reloadSeconds]).toEqual([2, 1.5385]);
  });

  test("an amp arcane converts Void damage", () => {
    expect(figures(build("AMP-177", ["Virtuos Trojan"]))).toMatchObject({ viral: 2940, void: 60 });
  });

  test("gains, in the slots and in the picker", () => {
    const own = build("Braton", ["Serration", "Heavy Caliber"]);
    expect(slotGains(own, scoreOf)[0]).toBeCloseTo(4.3 / 2.65 - 1);
    const offers = offersFor(own, 2, catalogue.mods, scoreOf);
    const gains = offers.filter(({ refusal }) => !refusal).map(({ gain }) => gain);
    expect(gains).toEqual(gains.toSorted((a, b) => b - a));
    expect(offers.find(({ mod }) => mod.name === "Split Chamber").gain).toBeCloseTo(0.9);
    expect(offers.at(-1).refusal).toBeDefined();
  });

  test("the picker offers a mod at the rank owned, and one that is not owned at its highest", () => {
    const [serration, split] = build("Braton", ["Serration", "Split Chamber"]).slots;
    const inventory = { preset: "nothing", ranks: { [serration.mod.key]: 4 } };
    expect(
      offersFor(build("Braton"), 0, [serration.mod, split.mod], scoreOf, inventory),
    ).toMatchObject([
      { rank: 5, gain: expect.closeTo(0.9) },
      { rank: 4, gain: expect.closeTo(0.75) },
    ]);
  });

  test("a simulated gain or loss that the dice could cause counts as none", () => {
    const timed = withScenario(build("Braton"), { goal: "kill" });
    expect([-0.03, -0.014, 0.005, 0.014].map((gain) => beyondLuck(timed, gain))).toEqual([
      -0.03, 0, 0, 0.014,
    ]);
    expect(beyondLuck(build("Braton"), -0.014)).toBe(-0.014);
  });

  test("fast select makes the element it names", () => {
    const viral = quickSets(build("Braton"), 0, catalogue.mods, scoreOf, EVERYTHING).find(
      ({ id }) => id === "viral",
    );
    expect(modNames(viral.build.slots)).toEqual(["Primed Cryo Rounds", "Infected Clip"]);
    expect(figures(viral.build).viral).toBe(61.2);
  });
});

describe("every build", () => {
  const numbersOf = (own) => [
    ...goalFigures(own).flatMap(({ base, value }) => [base, value]),
    ...["arsenal", "dealt"].flatMap((view) => Object.values(figures(own, view))),
    statusReport(own).damagePerSecond,
  ];

  test("every weapon and mode has finite figures, and deals damage unless that is unknown", () => {
    for (const own of allWeapons.flatMap((one) => one.modes.map((mode) => newBuild(one, mode)))) {
      const label = `${own.weapon.name} ${own.mode.id}`;
      expect(numbersOf(own).every(Number.isFinite), label).toBe(true);
      expect(damageFigure(own) > 0, label).toBe(own.mode.doubt !== "unknownDamage");
    }
  });

  test("figures stay finite and never go below zero", () => {
    fc.assert(
      fc.property(anyBuild(), (own) =>
        numbersOf(own).every((value) => Number.isFinite(value) && value >= 0),
      ),
    );
  });

  test("a breakdown multiplies out to its figure", () => {
    const product = (factors) => factors.reduce((total, { value }) => total * value, 1);
    fc.assert(
      fc.property(anyBuild(), (own) => {
        for (const { value, breakdown } of goalFigures(own)) {
          const shot = breakdown.attacks.reduce(
            (total, { factors }) => total + product(factors),
            0,
          );
          expect(Math.abs(shot * product(breakdown.factors) - value)).toBeLessThanOrEqual(
            1e-9 * value,
          );
        }
      }),
    );
  });
});
