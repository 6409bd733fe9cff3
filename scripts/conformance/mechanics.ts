/** Worked examples of the game's rules. A case brings its own weapon or frame, mods and enemy, which become an ordinary build. */
import { join } from "node:path";
import { loadCatalogue } from "../load-catalogue.ts";
import { type Case, differences, readSample } from "./cases.ts";
import type { MechanicsCase } from "./mechanics-case.ts";
import { isFrameQuantity, measureFrame } from "./mechanics-frame.ts";
import { measure } from "./mechanics-quantities.ts";

export function mechanicsCases(folder: string): Case[] {
  const { cases } = readSample<{ cases: MechanicsCase[] }>(join(folder, "mechanics-cases.json"));
  const { bestiary, roster } = loadCatalogue();
  return cases.map((one) => ({
    id: one.id,
    subject: one.frame ? "frame" : one.enemy ? "enemy" : "weapon",
    run: () =>
      one.checks.flatMap(({ quantity, when = {}, expected, tolerance }) =>
        differences(
          `${quantity} ${JSON.stringify(when)}`,
          isFrameQuantity(quantity)
            ? measureFrame(roster, one, quantity, when)
            : measure(bestiary, one, quantity, when),
          expected,
          tolerance,
        ),
      ),
  }));
}
