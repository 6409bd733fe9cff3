import { expect, test } from "vitest";
import { equip } from "#engine/combat/measure/gains.ts";
import { timePerKill } from "#engine/combat/simulation/time-per-kill.ts";
import { atMaxRank } from "#engine/model/slots/slots.ts";
import { fresh, mod } from "../../helpers/builds.ts";

const SLOW_TO_START = [
  ...["Infected Clip", "High Voltage", "Hellfire", "Biotic Rounds", "Galvanized Chamber"],
  ...["Primed Shred", "Vital Sense", "Galvanized Aptitude", "Vigilante Supplies", "Primary Crux"],
];

test("a fight that is cut short does not take its cold start for its pace", () => {
  const build = SLOW_TO_START.reduce(
    (own, name, slot) => equip(own, slot, atMaxRank(mod(name))),
    fresh("AX-52"),
  );
  const [short, long] = [3000, 100_000].map((hits) => timePerKill(build, { seed: 1, hits }));
  expect(short / long).toBeGreaterThan(0.9);
  expect(short / long).toBeLessThan(1.1);
});
