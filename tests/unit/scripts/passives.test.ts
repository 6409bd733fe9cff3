import { describe, expect, test } from "vitest";
import { decodeCatalogue } from "#engine/model/catalogue/codec.ts";
import { modularWeapons } from "#engine/model/items/modular.ts";
import { sum } from "#engine/shared/numbers.ts";
import { UNCOUNTED_TRAITS } from "#ui/game/labels/uncounted-traits.ts";
import { encodeCatalogue } from "../../../scripts/catalogue/encode.ts";
import { checkPassiveNames, passiveRows } from "../../../scripts/catalogue/passives.ts";
import { build, catalogue, figures, weapon } from "../helpers/builds.ts";

const modeOf = (name, id) => weapon(name).modes.find((mode) => mode.id === id);
const attackOf = (name, attack) =>
  weapon(name)
    .modes.flatMap(({ attacks }) => attacks)
    .find((own) => own.name === attack);

test("every Incarnon gun, and nothing that is melee, has a gauge that its normal form fills", () => {
  const gauged = catalogue.weapons.filter(({ modes }) =>
    modes.some(({ incarnon, gauge }) => incarnon && gauge),
  );
  expect(gauged).toHaveLength(69);
  for (const { name, modes } of catalogue.weapons) {
    for (const { gauge, setting } of modes.filter((mode) => mode.gauge)) {
      const charging = modeOf(name, gauge.chargedIn);
      expect([charging.gauge, charging.setting], name).toEqual([undefined, setting]);
    }
  }
});

test.each([
  ["Torid", "Incarnon_Form", { gauge: { chargedBy: "directHits", count: 5 }, magazine: 170 }],
  ["Dread", "Incarnon_Form_Charged_Shot", { gauge: { count: 4, chargedIn: "Charged_Shot" } }],
  ["Mausolon", "Charged_Shot_Laser_On_Foot", { gauge: { chargedIn: "Auto_On_Foot", count: 5 } }],
  ["Morgha", "Charged_Shot", { gauge: { count: 5 }, attacks: [{}, { falloff: { end: 20 } }] }],
  ["Morgha", "Charged_Shot_On_Foot", { attacks: [{}, { falloff: { end: 12 } }] }],
  ["Pandero", "Alt-Fire", { wholeMagazine: "burst", burstDelay: 0.1 }],
  ["Tenet Plinx", "Alt-Fire", { wholeMagazine: "damage" }],
  ["Kuva Kohm", "Fully_Spooled", { spool: { start: 0.2, step: 0.2 }, pelletsSpool: true }],
  ["Phenmor", "Incarnon_Form", { spool: { start: 1, end: 0.6 }, spreadDegrees: 6 }],
  ["Phantasma", "Beam", { beamRampStart: 0.15 }],
  ["Glaxion", "Normal_Attack", { beamRampStart: 0.2 }],
  ["Felarx", "Normal_Attack", { shellReload: { fixed: 1.3, perShell: 0.4 } }],
  ["Epitaph", "Charged_Shot", { trigger: "charge", chargeSeconds: 0.36, magazine: 0 }],
  ["Nataruk", "Perfect_Shot", { trigger: "bow", reloadSeconds: 0.6 }],
  ["Basmu", "Auto", { battery: { roundsPerSecond: 42, delay: 0.2, delayWhenEmpty: 2 } }],
  ["Larkspur Prime", "Normal_Attack_On_Foot", { ammoPerShot: 0.5, reloadSeconds: 2.5 }],
])("%s, %s", (name, id, expected) => expect(modeOf(name, id)).toMatchObject(expected));

test("a shell reload adds up to the listed reload", () => {
  const modes = catalogue.weapons.flatMap((own) => own.modes).filter((mode) => mode.shellReload);
  expect(modes.length).toBeGreaterThan(7);
  for (const { shellReload, magazine, reloadSeconds } of modes)
    expect(shellReload.fixed + shellReload.perShell * magazine).toBeCloseTo(reloadSeconds, 1);
});

test.each([
  ["Torid", "Poison Cloud", { repeats: { count: 10, lingers: true }, falloff: { end: 3 } }],
  ["Torid", "Incarnon Form", { sphereMetres: 2.3, takesPunchThrough: false, compression: "none" }],
  ["Kuva Nukor", "Normal Attack", { chain: { hops: 2, metres: 9, share: 0.5, ofFirst: true } }],
  ["Kuva Ogris", "Rocket Impact", { takesPunchThrough: false, compression: "multiplying" }],
  ["Kuva Ogris", "Rocket Explosion", { fixedPellets: 0 }],
  ["Burston", "Incarnon Form", { takesPunchThrough: true, compression: "adding" }],
  [
    "Burston",
    "Incarnon Form Radial Attack",
    { fixedPellets: 1, falloff: { end: 2, reduction: 0 } },
  ],
  ["Grimoire", "Normal Attack", { punchThrough: 0, takesPunchThrough: false }],
  ["Vectis Prime", "Incarnon Form Embed AoE", { repeats: { count: 3, onHead: 1 } }],
  ["Sweeper Prime", "Normal Attack", { critMultiplier: 2.25 }],
])("%s, %s", (name, attack, expected) => expect(attackOf(name, attack)).toMatchObject(expected));

test.each([
  ["Ballistica Prime", "Charged_Shot", [152], 2],
  ["Corvas", "Uncharged_Shot_On_Foot", [80], 3],
  ["Morgha", "Auto-Burst_On_Foot", [64, 328], 2.2],
  ["Arbucep", "1st_Attack_On_Foot", [32, 228], 2.9],
  ["Kuva Grattler", "Projectile_Impact_On_Foot", [140, 235], 2],
])("%s, %s deals %j at x%d", (name, id, damage, critMultiplier) => {
  const { attacks } = modeOf(name, id);
  expect(attacks.map((attack) => Math.round(sum(attack.damage)))).toEqual(damage);
  expect(attacks[0].critMultiplier).toBe(critMultiplier);
});

describe("a passive's bonus", () => {
  const dealt = (name, preset) => figures(build(name, [], { scenario: { preset } }), "dealt");

  test.each([
    ["Knell Prime", "statusChance", 0.6],
    ["Arca Scisco", "critChance", 0.2],
    ["Lesion", "statusChance", 0.25],
    ["Coda Bassocyst", "multishot", 1],
  ])("%s gains %s +%d", (name, stat, gain) =>
    expect(dealt(name, "full")[stat] - dealt(name, "none")[stat]).toBeCloseTo(gain),
  );
});

test("a row for an attack that a patch has renamed stops the build", () => {
  const renamed = catalogue.weapons.map((own) =>
    own.name === "Torid" ? { ...own, modes: own.modes.slice(1) } : own,
  );
  expect(() => checkPassiveNames(renamed)).toThrow("Torid in data/passives.json: no Poison Cloud");
});

test("each trait that is not counted has a sentence, and each sentence a weapon", () => {
  const ids = new Set(passiveRows.flatMap(({ uncounted = [] }) => uncounted));
  expect(ids).toEqual(new Set(Object.keys(UNCOUNTED_TRAITS)));
  const sporelacer = modularWeapons(catalogue.parts).find(({ name }) => name === "Sporelacer");
  expect(sporelacer.uncounted).toHaveLength(1);
});

test("a stored catalogue from before these fields opens with their defaults", () => {
  const own = weapon("Amprex");
  const modes = own.modes.map(({ beamRampStart: _, attacks, ...mode }) => ({
    ...mode,
    attacks: attacks.map(({ compression: _, takesPunchThrough: __, chain: ___, ...rest }) => rest),
  }));
  const stored = encodeCatalogue({ ...catalogue, mods: [], weapons: [{ ...own, modes }] });
  expect(decodeCatalogue(stored).weaponNamed("Amprex").modes[0]).toMatchObject({
    beamRampStart: 0.2,
    attacks: [{ compression: "none", takesPunchThrough: true }],
  });
});
