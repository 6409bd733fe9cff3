import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FACTOR_STATS } from "#engine/combat/figures/breakdown.ts";
import { readSources } from "../../../scripts/catalogue/compile.ts";
import { isArcaneRow, isWeaponMod } from "../../../scripts/catalogue/mods.ts";
import { catalogue } from "../helpers/builds.ts";

// Wide on purpose: any line that names damage, a stat behind it, or another way to hurt an enemy.
const NAMES_A_FIGURE =
  /damage|critical|status chance|status effect|status stacks|that status|cold stacks|multishot|fire rate|attack speed|magazine|reload|explode|burning|strike a second|projectiles burst|battery|reduces the armor/i;
// Lines that use those words about the frame or its companion. Their cards still count by their other lines.
const ABOUT_SOMETHING_ELSE = [
  /damage taken|Reduces damage|Damage Reduction|damage resistance|immunity|chance to resist/,
  /fatal damage|Cannot be hit|Restores? \d+ Health|Gain \d+ Overguard/,
  /Companion Damage|damage of companions|^Set: (Damage enemies|Mark a)/,
  /grant \S+ Ability Strength|drop a Universal Orb/,
];
const TRIGGER = /^On [\w ]+:/;

const isRelevant = ({ text }) =>
  NAMES_A_FIGURE.test(text.replace(TRIGGER, "")) &&
  !ABOUT_SOMETHING_ELSE.some((words) => words.test(text));

const linesOf = (mod) =>
  mod.text.at(-1).lines.map((text, index) => ({
    text: text.replace(/\n/g, " "),
    coverage: mod.coverage[index],
  }));

const { mods: rows } = readSources();
const figureStats = Object.values(FACTOR_STATS).flat();
const relevant = catalogue.mods.filter(
  (mod, index) =>
    rows[index] &&
    (isWeaponMod(rows[index]) || isArcaneRow(rows[index])) &&
    (linesOf(mod).some(isRelevant) || mod.effects.some(({ stat }) => figureStats.includes(stat))),
);

/** A line that helps another weapon is counted there, as a buff. The frame's half of a line is counted on the frame. */
const isCountedElsewhere = (mod, { coverage }) =>
  coverage === "partly"
    ? mod.unitEffects.length > 0
    : catalogue.buffs.some(({ name }) => name === mod.name);
const uncounted = (mod) =>
  linesOf(mod).filter((line) => isRelevant(line) && line.coverage !== "counted");
const missing = (mod) => uncounted(mod).filter((line) => !isCountedElsewhere(mod, line));

const incomplete = relevant.filter((mod) => missing(mod).length > 0);
const counted = relevant.length - incomplete.length;
const share = `${((100 * counted) / relevant.length).toFixed(1)}%`;

test("not-counted.txt lists every damage-related line that is not counted", async () => {
  const list = (mods) =>
    mods.flatMap((mod) =>
      uncounted(mod).map(
        ({ text, coverage }) => `${mod.name}${coverage === "partly" ? " (partly)" : ""}: ${text}`,
      ),
    );
  const report = [
    `Fully counted: ${counted} of the ${relevant.length} damage-related weapon mods and arcanes (${share}).`,
    "",
    "Not counted:",
    ...list(incomplete),
    "",
    "Counted elsewhere, as a buff of that name or on the frame:",
    ...list(relevant.filter((mod) => !incomplete.includes(mod))),
  ];
  await expect(`${report.join("\n")}\n`).toMatchFileSnapshot("not-counted.txt");
});

test("the share of counted mods and arcanes holds, and the docs give it", () => {
  expect(counted / relevant.length).toBeGreaterThanOrEqual(0.94);
  expect(readFileSync("docs/data.md", "utf8")).toContain(
    `${counted} of ${relevant.length} (${share})`,
  );
  expect(readFileSync("README.md", "utf8")).toContain(`${share} are counted`);
});
