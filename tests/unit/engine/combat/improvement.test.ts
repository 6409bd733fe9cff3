import { expect, test } from "vitest";
import { unitImprovementOf } from "#engine/combat/frames/improvement.ts";
import { improvementOf } from "#engine/combat/measure/improvement.ts";
import { scoreOf } from "#engine/combat/measure/measure.ts";
import { stockFight } from "#engine/combat/rules/stock-fights.ts";
import { freshBuild } from "#engine/model/builds/fresh-build.ts";
import { newUnitBuild } from "#engine/model/builds/unit-build.ts";
import { atMaxRank } from "#engine/model/slots/slots.ts";
import { catalogue, mod } from "../../helpers/builds.ts";

const card = (name) => atMaxRank(mod(name));

/** Each mod goes in the first free slot of its kind. */
function filled(build, host, names) {
  const left = names.map((name) => (typeof name === "string" ? card(name) : name));
  const slots = host.slots.map(({ kind }) => (kind === "mod" && left.shift()) || null);
  return { ...build, slots };
}

function weaponWith(name, ...mods) {
  const weapon = catalogue.weaponNamed(name);
  const fight = stockFight(catalogue.bestiary, "current", "steelPath");
  return filled(freshBuild(weapon, fight, "current"), weapon, mods);
}

function rhinoWith(...mods) {
  const unit = catalogue.roster.units.find(({ name }) => name === "Rhino");
  return filled(newUnitBuild(unit), unit, mods);
}

const BASICS = ["Split Chamber", "Point Strike", "Vital Sense", "Hellfire"];

test("an empty slot is used first, and the gain is the builder's own", () => {
  const build = weaponWith("Soma Prime", ...BASICS);
  const { replaced, slots, gain } = improvementOf(build, card("Serration"));
  expect(replaced).toBeNull();
  expect(gain).toBeGreaterThan(1);
  expect(1 + gain).toBeCloseTo(scoreOf({ ...build, slots }) / scoreOf(build));
});

test("a full build gives up the mod that adds least", () => {
  const rest = ["Stormbringer", "Infected Clip", "Speed Trigger", "Bane of Infested"];
  const build = weaponWith("Soma Prime", ...BASICS, ...rest);
  const paper = { ...build, scenario: { ...build.scenario, goal: "sustained" } };
  expect(improvementOf(paper, card("Serration")).replaced.mod.name).toBe("Bane of Infested");
});

test("a mod takes the place of its own family, if it is the better one", () => {
  const low = weaponWith("Soma Prime", ...BASICS, { mod: mod("Serration"), rank: 2 });
  expect(improvementOf(low, card("Serration")).replaced.rank).toBe(2);
  const high = weaponWith("Soma Prime", ...BASICS, "Serration");
  expect(improvementOf(high, card("Amalgam Serration"))).toBeUndefined();
  expect(improvementOf(high, card("Hornet Strike"))).toBeUndefined();
});

test("a frame gains a figure only where it loses none", () => {
  expect(unitImprovementOf(rhinoWith("Flow"), card("Primed Flow"))).toMatchObject({
    figure: "energy",
    replaced: { mod: { name: "Flow" } },
  });
  const full = ["Flow", "Vitality", "Steel Fiber", "Redirection", "Stretch", "Continuity"];
  expect(
    unitImprovementOf(rhinoWith(...full, "Streamline", "Rush"), card("Intensify")),
  ).toBeUndefined();
});
