import { expect, test } from "vitest";
import { describeBonus } from "#ui/game/labels/describe-effects.ts";
import { formatDamage } from "#ui/game/labels/format-figure.ts";

test("damage has one decimal until it is large", () => {
  expect([1648.32, 93120.08].map(formatDamage)).toEqual(["1,648.3", "93,120"]);
});

test.each([
  ["multishot", 0.9, "+90% Multishot"],
  ["lowCritLimit", 0.5, "Critical chance must stay under 50%"],
  ["critFromStatusCap", 0.35, "Critical chance from status chance stops at 35%"],
])("%s at %d reads “%s”", (stat, value, text) => {
  expect(describeBonus(stat, value)).toBe(text);
});
