import { expect, test } from "vitest";
import { formatDamage } from "#ui/game/labels/format-figure.ts";

test("damage has one decimal until it is large", () => {
  expect([1648.32, 93120.08].map(formatDamage)).toEqual(["1,648.3", "93,120"]);
});
