/** Cases that name the catalogue's weapons, mods, perks and enemies, so that they test the data too. */
import { join } from "node:path";
import { loadCatalogue } from "../load-catalogue.ts";
import { type Case, differences, readSample } from "./cases.ts";
import type { FightCase } from "./fight-case.ts";
import { measureFight } from "./fight-quantities.ts";

export function fightCases(folder: string): Case[] {
  const { cases } = readSample<{ cases: FightCase[] }>(join(folder, "fight-cases.json"));
  const catalogue = loadCatalogue();
  return cases.map((one) => ({
    id: one.id,
    subject: one.topic === "crowd" ? "crowd" : "weapon",
    run: () =>
      one.checks.flatMap(({ quantity, when = {}, expected, tolerance }) =>
        differences(
          `${quantity} ${JSON.stringify(when)}`,
          measureFight(catalogue, one, quantity, when),
          expected,
          tolerance,
        ),
      ),
  }));
}
