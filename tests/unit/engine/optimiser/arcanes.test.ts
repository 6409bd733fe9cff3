import { expect, test } from "vitest";
import { withConstraints } from "#engine/model/builds/constraints.ts";
import { atMaxRank } from "#engine/model/slots/slots.ts";
import { optimise } from "#engine/optimiser/weapon/problem/problems.ts";
import { buff, build, mod } from "../../helpers/builds.ts";
import { everyBuild, expectEqual, judge, MODS_ONLY } from "../../helpers/optimiser.ts";

const MELEE_PINS = ["Pressure Point", "Fury", "Reach", "Smite Grineer", "Body Count"];
const MELEE_POOL = [
  "True Steel",
  "Blood Rush",
  "Organ Shatter",
  "Auger Strike",
  "Weeping Wounds",
  "Molten Impact",
  "Jagged Edge",
];
const RIFLE_PINS = ["Serration", "Split Chamber", "Bane of Grineer", "Fast Hands", "Point Strike"];
const RIFLE_POOL = [
  "Firestorm",
  "Magazine Warp",
  "Vital Sense",
  "Hellfire",
  "Speed Trigger",
  "Hammer Shot",
  "Wildfire",
];
const PISTOL_PINS = [
  "Hornet Strike",
  "Barrel Diffusion",
  "Expel Grineer",
  "Quickdraw",
  "Gunslinger",
];
const PISTOL_POOL = [
  "Pistol Gambit",
  "Target Cracker",
  "Heated Charge",
  "Pistol Acuity",
  "Lethal Torrent",
  "Hydraulic Crosshairs",
];

// Each makes a stat count that otherwise would not, or lets more of one hurt.
test.each([
  ["Nikana Prime", "Melee Duplicate", "perHit", MELEE_PINS, MELEE_POOL],
  ["Destreza Prime", "Melee Doughty", "perHit", MELEE_PINS, MELEE_POOL],
  ["Galariak Prime", "Melee Duplicate", "perHit", MELEE_PINS, MELEE_POOL],
  ["Kuva Ogris", "Primary Compression", "sustained", RIFLE_PINS, RIFLE_POOL],
  ["Grakata", "Primary Plated Round", "burst", RIFLE_PINS, RIFLE_POOL],
  ["Lato", "Secondary Enervate", "sustained", PISTOL_PINS, PISTOL_POOL],
])("the proof for the %s with %s equals brute force", (name, arcane, goal, pins, pool) => {
  const scenario = { goal, preset: "typical", headshotChance: 0.5 };
  const own = build(name, [arcane, ...pins], { scenario, buffs: [buff("Xata's Whisper")] });
  const question = {
    build: withConstraints(own, { formaBudget: null }),
    owned: pool.map(mod).map(atMaxRank),
  };
  const { best, isProven } = optimise(question, MODS_ONLY);
  expect(isProven).toBe(true);
  expectEqual(judge(best.build), Math.max(...everyBuild(question, MODS_ONLY).map(judge)));
});
