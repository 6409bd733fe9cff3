import { expect, test } from "vitest";
import { statusReport } from "#engine/combat/figures/status-report.ts";
import { timePerKill } from "#engine/combat/simulation/time-per-kill.ts";
import { expectedTimePerKill } from "#engine/combat/steady-state/whole-fight.ts";
import { sum } from "#engine/shared/numbers.ts";
import { buff, build, fight } from "../../helpers/builds.ts";

const PISTOL = ["Hornet Strike", "Barrel Diffusion", "Pistol Gambit", "Target Cracker"];
const RIFLE = ["Serration", "Split Chamber"];
const MELEE = ["Pressure Point", "True Steel", "Organ Shatter"];
const DICE = { seed: 1, hits: 20_000 };

/** Auto-fill tries only what the model sees a gain in. */
function expectSameGain(plain, better) {
  const simulated = timePerKill(plain, DICE) / timePerKill(better, DICE);
  const modelled = expectedTimePerKill(plain) / expectedTimePerKill(better);
  expect(simulated).toBeGreaterThan(1.05);
  expect(Math.log(modelled) / Math.log(simulated)).toBeGreaterThan(0.6);
  expect(Math.log(modelled) / Math.log(simulated)).toBeLessThan(1.6);
}

const scenario = { ...fight(), preset: "typical", crowd: "pack" };

test.each([
  ["Secondary Enervate", "Akstiletto Prime", PISTOL],
  ["Cascadia Empowered", "Akstiletto Prime", PISTOL],
  ["Secondary Encumber", "Akstiletto Prime", PISTOL],
  ["Secondary Cryogenic", "Akstiletto Prime", PISTOL],
  ["Secondary Irradiate", "Cycron", ["Hornet Strike"]],
  ["Primary Debilitate", "Phantasma", ["Point Blank", "Toxic Barrage", "Frigid Blast"]],
  ["Acid Shells", "Kuva Sobek", ["Point Blank", "Hell's Chamber"]],
  ["Nightwatch Napalm", "Kuva Ogris", RIFLE],
  ["Thunderbolt", "Attica", RIFLE],
  ["Melee Duplicate", "Nikana Prime", MELEE],
])("the model sees about the gain that %s has in the simulation", (added, name, mods) =>
  expectSameGain(build(name, mods, { scenario }), build(name, [...mods, added], { scenario })),
);

test.each(["Toxic Lash", "Xata's Whisper"])("the model sees the gain of %s", (name) =>
  expectSameGain(
    build("Braton Prime", RIFLE, { scenario }),
    build("Braton Prime", RIFLE, { scenario, buffs: [buff(name)] }),
  ),
);

test("the status damage has Cascadia Empowered's 750 for each status", () => {
  const [plain, empowered] = [[], ["Cascadia Empowered"]].map((mods) =>
    statusReport(build("Lato", mods)),
  );
  const procs = sum(plain.rows.map(({ perSecond }) => perSecond));
  expect(empowered.damagePerSecond - plain.damagePerSecond).toBeCloseTo(750 * procs);
});
