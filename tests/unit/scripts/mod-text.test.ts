import { describe, expect, test } from "vitest";
import { isPrimaryElement } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { readSources } from "../../../scripts/catalogue/compile.ts";
import { isWeaponMod } from "../../../scripts/catalogue/mods.ts";
import { cardText } from "../../../scripts/catalogue/text/parse-card.ts";
import { displayText, parseLine } from "../../../scripts/catalogue/text/parse-line.ts";
import { PROSE } from "../../../scripts/catalogue/text/prose.ts";
import { catalogue } from "../helpers/builds.ts";

const parse = (line) => parseLine(displayText(line), { onMelee: false, isArcane: false });
const brief = ({ stat, value, when, stacks }) => [
  stat,
  Number(value.toFixed(6)),
  ...when,
  ...(stacks > 1 ? [stacks] : []),
];

test.each([
  ["+165% Damage", [["damage", 1.65]]],
  ["+90% <DT_FIRE_COLOR>Heat", [["heat", 0.9]]],
  ["-55% Accuracy", [["accuracy", -0.55]]],
  ["x1.55 Damage to Murmur", [["factionDamage", 0.55, "vsMurmur"]]],
  ["+20 Final Status Chance", [["flatStatusChance", 0.2]]],
  ["+40 Magazine Capacity", [["flatMagazine", 40]]],
  ["+1,200% Magazine Capacity", [["magazine", 12]]],
  ["+10s Combo Duration", [["comboSeconds", 10]]],
  ["-50% Combo Duration", [["comboDuration", -0.5]]],
  [
    "+60% Fire Rate (x2 for Bows)",
    [
      ["fireRate", 0.6],
      ["fireRate", 0.6, "bow"],
    ],
  ],
  ["+30% chance to apply <DT_SLASH_COLOR> on Critical", [["slashOnCrit", 0.3]]],
  ["On Kill:\\n+30% Multishot for 20s. Stacks up to 5x.", [["multishot", 0.3, "onKill", 5]]],
  [
    "On Headshot:\\n+120% Critical Chance when Aiming for 12s\\nOn Headshot Kill:\\n+40% Critical Chance when Aiming for 12s. Stacks up to 5x.",
    [
      ["critChance", 1.2, "onHeadshot", "aiming"],
      ["critChance", 0.4, "onHeadshotKill", "aiming", 5],
    ],
  ],
  [
    "On Hit:\\n+100% Multishot\\n-180% Accuracy for 2s. Stacks up to 4x.\\n(Non-AOE Bows)",
    [
      ["multishot", 1, "onHit", 4],
      ["accuracy", -1.8, "onHit", 4],
    ],
  ],
])("%s", (line, effects) => {
  expect(parse(line).effects.map(brief)).toEqual(effects);
  expect(parse(line).coverage).toBe("counted");
});

test.each([
  "+1 'Truth'",
  "+25% Companion Damage",
  "On Eclipse:\\n+100% Damage",
  "+100% Damage for 6s",
  "While Overshields Active: 40% chance for +100% Damage",
  "On Melee Kill:\\n+100% Reload Speed\\n+100% Magazine Capacity for 12s on Secondary Weapon",
])("%s is not counted", (line) =>
  expect(parse(line)).toMatchObject({ effects: [], coverage: "notCounted" }),
);

test.each([
  [
    "On Kill:\\n40% chance for +30% Multishot for 6s. Stacks up to 5x.",
    { event: "kill", chance: 0.4, seconds: 6, stacks: 5 },
  ],
  ["On Roll:\\n+300% Critical Chance for 0.5s", { event: "dodge", seconds: 0.5, stacks: 1 }],
])("the trigger of %s", (line, trigger) => expect(parse(line).effects[0].trigger).toEqual(trigger));

describe("the weapon mods", () => {
  const { mods: rows } = readSources();
  const mods = catalogue.mods.filter((_, index) => isWeaponMod(rows[index]));

  test("no mod brings two primary elements, as the optimiser assumes", () => {
    const elements = (mod) =>
      new Set(mod.effects.map(({ stat }) => STAT[stat]).filter(isPrimaryElement));
    expect(mods.filter((mod) => elements(mod).size > 1)).toEqual([]);
  });

  test("every prose rule matches a card", () => {
    const masked = catalogue.mods
      .flatMap((mod) => mod.text.at(-1)?.lines ?? [])
      .map((line) => line.replace(/\n/g, " ").replace(/[+-]?\d+(?:,\d{3})*(?:\.\d+)?/g, "#"));
    expect(Object.keys(PROSE).filter((key) => !masked.includes(key))).toEqual([]);
  });
});

test("no card has enemies lose a negative amount", () => {
  const lines = catalogue.mods.flatMap(({ text }) => text.flatMap((rank) => rank.lines));
  expect(lines).toContain("Enemies lose 18% Armor");
  expect(lines.filter((line) => /lose -/.test(line))).toEqual([]);
  expect(cardText([{ stats: ["敌人失去 -18% 护甲"] }], [])).toEqual([
    { lines: ["敌人失去 18% 护甲"] },
  ]);
});
