import { expect, test } from "vitest";
import { timePerKill } from "#engine/combat/simulation/time-per-kill.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { mainModes } from "#engine/model/items/modes.ts";
import { advise } from "#engine/optimiser/weapon/advice.ts";
import { fresh, modNames, weapon } from "../../helpers/builds.ts";
import { ask, owning } from "../../helpers/optimiser.ts";

const RIFLE = ["Serration", "Split Chamber", "Point Strike", "Vital Sense"];
const inCrowd = (name, crowd) => withScenario(fresh(name, {}, "custom"), { crowd });
const namesFor = (own, ...mods) => modNames(advise(ask(own, owning(...mods))).best.build.slots);

test.each([
  ["Karak", "Metal Auger"],
  ["Kuva Ogris", "Firestorm"],
])("the %s takes %s in a horde, but not against one enemy", (name, mod) => {
  const takes = (crowd) => namesFor(inCrowd(name, crowd), ...RIFLE, mod).includes(mod);
  expect([takes("horde"), takes("alone")]).toEqual([true, false]);
});

test("the Ocucor gives a slot to Sentient Surge, which keeps its tendrils", () => {
  const usual = [
    ...["Hornet Strike", "Galvanized Diffusion", "Galvanized Shot", "Lethal Torrent"],
    ...["Primed Pistol Gambit", "Primed Target Cracker", "Pistol Pestilence", "Frostbite"],
    ...["Primed Heated Charge", "Secondary Merciless"],
  ];
  const [without, surging] = [usual, [...usual, "Sentient Surge"]].map(
    (mods) => advise(ask(fresh("Ocucor"), owning(...mods))).best,
  );
  expect(modNames(surging.build.slots)).toContain("Sentient Surge");
  expect(surging.score / without.score).toBeGreaterThan(1.5);
});

test("an alternate fire that needs kills is tried only where its cycle is played", () => {
  const hasGauge = (playsCycles) =>
    mainModes(weapon("Trumna"), playsCycles).some(({ gauge }) => gauge);
  expect([hasGauge(true), hasGauge(false)]).toEqual([true, false]);
});

test("where another crowd has a clearly better build, the answer names it with both times", () => {
  const question = (...mods) => ask(inCrowd("Karak", "alone"), owning(...RIFLE, ...mods));
  expect(advise(question(), undefined, true).byCrowd).toEqual([]);

  const { best, byCrowd } = advise(question("Metal Auger"), undefined, true);
  expect(byCrowd.map(({ crowd }) => crowd)).toEqual(["pack", "horde"]);
  for (const { crowd, build, seconds, answerSeconds } of byCrowd) {
    expect(modNames(build.slots)).toContain("Metal Auger");
    expect(build.scenario.crowd).toBe("alone");
    const timeThere = (own) => timePerKill(withScenario(own, { crowd }));
    expect([seconds, answerSeconds]).toEqual([timeThere(build), timeThere(best.build)]);
  }
});
