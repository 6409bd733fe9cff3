import { msg } from "@lingui/core/macro";

/** Newest first. A test holds the first to the version in package.json. */
export const RELEASES = [
  {
    version: "1.17.0",
    date: "2026-12-25",
    notes: [
      msg`Auto-fill finds the best set of mods and proves it. The optimiser adds enemies, constraints and your own inventory.`,
      msg`Rivens are read from screenshots on your device, and judged by what they add to the best build.`,
      msg`Enemies, statuses and rivens follow today's game. The rules of 2020 are the Classic setting.`,
      msg`The tools work offline, and Riven Mirror's links still open.`,
    ],
  },
];
