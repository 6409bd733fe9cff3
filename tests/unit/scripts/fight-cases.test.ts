import { describe, expect, test } from "vitest";
import { measureFight } from "../../../scripts/conformance/fight-quantities.ts";
import { catalogue } from "../helpers/builds.ts";

/** Each check is a quantity, its value, the tolerance and the conditions. */
function check(id, setup, checks) {
  for (const [quantity, expected, tolerance, when] of checks) {
    const value = measureFight(catalogue, { id, setup }, quantity, when);
    expect(Math.abs(value - expected), `${quantity} is ${value}`).toBeLessThanOrEqual(
      tolerance + 1e-9,
    );
  }
}

describe("as read in the game by wfsim's author", () => {
  // biome-ignore format: one case a line
  test.each([
    ["babau critical head", { weapon: "Laetum", enemy: { id: "techrot-babau" } }, [["hit", 1058, 0.5, { part: "head", tier: 1 }], ["hit", 1876, 0.5, { part: "head", tier: 2 }]]],
    ["caput mortuum and deadhead", { weapon: "Laetum", perks: ["Caput Mortuum"], mods: ["Secondary Deadhead"], enemy: { head: 1.5 } }, [["hit", 1904, 0.5, { part: "head", tier: 1 }], ["hit", 3376, 0.5, { part: "head", tier: 2 }]]],
    ["acuity exact", { weapon: "Laetum", mods: ["Pistol Acuity", "Hornet Strike"] }, [["hit", 18610, 0.5, { part: "head", tier: 1 }]]],
    ["laetum explosion on headshot", { weapon: "Laetum", mode: "Incarnon_Form", mods: ["Pistol Acuity"] }, [["hit", 300, 0.5, { attack: 1, part: "head" }]]],
    ["devouring attrition roll", { weapon: "Laetum", perks: ["Devouring Attrition"], mods: ["Hornet Strike"] }, [["hit", 32256, 0.5, { part: "head", rolled: true }]]],
    ["overwhelming attrition per instance", { weapon: "Laetum", mode: "Incarnon_Form", perks: ["Overwhelming Attrition"] }, [["stacksAfterOneShot", 2, 0]]],
    ["shield gate overflow", { weapon: "Laetum", enemy: { id: "crewman", level: 1 } }, [["toHealth", 2, 0.5], ["toHealth", 12, 0.5, { tier: 1 }]]],
    ["overguard overflow carries", { weapon: "Laetum", effects: { damage: 5.25 }, enemy: { overguardLeft: 500 } }, [["toHealth", 500, 1]]],
    ["fortifier on overguard", { weapon: "Laetum", mods: ["Hornet Strike", "Secondary Fortifier"], enemy: { overguardLeft: 1000000 } }, [["toOverguard", 4096, 0.5]]],
    ["volley order", { weapon: "Laetum", mode: "Incarnon_Form", effects: { viral: 1, multishot: 1 }, forceProc: "viral", noDice: true }, [["shotTotal", 3350, 1]]],
    ["ballistica prime uncharged", { weapon: "Ballistica Prime", mode: "Normal_Shot", perks: ["Headcracker"] }, [["hit", 44, 0.5]]],
    ["ballistica prime uncharged overload", { weapon: "Ballistica Prime", mode: "Normal_Shot", mods: ["Hornet Strike", "Galvanized Shot"], perks: ["Headcracker"] }, [["hit", 241, 0.5, { stacks: { "Galvanized Shot": 3 }, statusTypes: 2 }], ["hit", 191, 0.5, { stacks: { "Galvanized Shot": 1 }, statusTypes: 3 }]]],
    ["ballistica prime full charge", { weapon: "Ballistica Prime", mode: "Charged_Shot", perks: ["Headcracker"] }, [["hit", 160, 0.5]]],
    ["ballistica prime incarnon overload", { weapon: "Ballistica Prime", mode: "Incarnon_Form", mods: ["Hornet Strike", "Galvanized Shot"], perks: ["Headcracker"] }, [["hit", 5864, 0.5, { stacks: { "Galvanized Shot": 3 }, statusTypes: 1 }]]],
    ["burston incarnon hip", { weapon: "Burston Prime", mode: "Incarnon_Form", perks: ["Fortress Salvo"], mods: ["Serration"] }, [["hit", 146, 0.5], ["hit", 437, 0.5, { tier: 1 }]]],
    ["compression adds", { weapon: "Burston Prime", mode: "Incarnon_Form", perks: ["Fortress Salvo"], mods: ["Serration", ["Primary Compression", 1]] }, [["hit", 199, 0.5, { on: ["aiming"] }]]],
    ["magistar slams", { weapon: "Magistar", mode: "Slam_Attack", perks: ["Crushing Verdict"] }, [["hit", 520, 0.5]]],
    ["electricity tick on head", { weapon: "Laetum", perks: ["Caput Mortuum"], mods: ["Secondary Deadhead"], effects: { electricity: 2 }, enemy: { id: "corrupted-heavy-gunner", level: 210, steelPath: true } }, [["tick.electricity", 24, 0.5], ["tick.electricity", 234, 0.5, { part: "head" }]]],
    ["toxin tick on head", { weapon: "Laetum", perks: ["Caput Mortuum"], mods: ["Secondary Deadhead"], effects: { toxin: 2 }, enemy: { id: "corrupted-heavy-gunner", level: 210, steelPath: true } }, [["tick.toxin", 24, 0.5], ["tick.toxin", 130, 0.5, { part: "head" }]]],
    ["electricity arc to neighbour", { weapon: "Laetum", perks: ["Caput Mortuum"], mods: ["Secondary Deadhead"], effects: { electricity: 2 }, enemy: { id: "corrupted-heavy-gunner", level: 210, steelPath: true } }, [["neighbourTick.electricity", 130, 0.5, { part: "head" }]]],
    ["furis overload normal", { weapon: "Furis", perks: ["Haven Foray"], mods: ["Hornet Strike", "Galvanized Shot"] }, [["hit", 266, 0.5, { on: ["overshields"], stacks: { "Galvanized Shot": 1 }, statusTypes: 2 }], ["hit", 282, 0.5, { on: ["overshields"], stacks: { "Galvanized Shot": 2 }, statusTypes: 2 }], ["hit", 298, 0.5, { on: ["overshields"], stacks: { "Galvanized Shot": 3 }, statusTypes: 2 }]]],
    ["latron double tap normal", { weapon: "Latron Prime", perks: ["Riddled Target"], mods: ["Serration", "Galvanized Aptitude", "Double Tap"] }, [["hit", 254, 0.5], ["hit", 470, 0.5, { stacks: { "Galvanized Aptitude": 2 }, statusTypes: 3 }], ["hit", 1272, 0.5, { stacks: { "Double Tap": 20 } }], ["hit", 2352, 0.5, { stacks: { "Galvanized Aptitude": 2, "Double Tap": 20 }, statusTypes: 3 }]]],
    ["latron double tap incarnon", { weapon: "Latron Prime", mode: "Incarnon_Form", perks: ["Riddled Target"], mods: ["Serration", "Galvanized Aptitude", "Double Tap"] }, [["hit", 148, 0.5, { stacks: { "Double Tap": 20 } }], ["hit", 1935, 0.5, { attack: 1, stacks: { "Double Tap": 20 } }]]],
    ["flensing spikes", { weapon: "Latron Prime", perks: ["Flensing Spikes"], enemy: { id: "corrupted-heavy-gunner", level: 210, steelPath: true } }, [["armourAfterFivePunctureBullets", 0, 0]]],
    ["vectis chamber", { weapon: "Vectis Prime", mods: ["Serration", "Charged Chamber"], perks: ["Inciting Incident", "Critical Parallel"] }, [["hit", 1458, 0.51], ["hit", 2041, 0.51, { firstShot: true }]]],
    ["vectis combo scoped", { weapon: "Vectis Prime", mods: ["Serration"], perks: ["Inciting Incident", "Critical Parallel"] }, [["hit", 2186, 0.5, { on: ["zoomed"], sniperCombo: 1 }], ["hit", 2915, 0.5, { on: ["zoomed"], sniperCombo: 2 }]]],
    ["vectis combo unscoped", { weapon: "Vectis Prime", mods: ["Serration"], perks: ["Inciting Incident", "Critical Parallel"] }, [["hit", 2186, 0.5, { sniperCombo: 1 }]]],
    ["vectis heat tick", { weapon: "Vectis Prime", mods: ["Serration"], effects: { heat: 2 }, perks: ["Inciting Incident", "Critical Parallel"] }, [["hit", 4373, 0.51], ["tick.heat", 2188, 0.51]]],
    ["vectis incarnon orb", { weapon: "Vectis Prime", mode: "Incarnon_Form", mods: ["Serration"], enemy: { id: "corrupted-heavy-gunner", level: 210, steelPath: true, armorStrip: 1 }, noDice: true, perks: ["Inciting Incident", "Critical Parallel"] }, [["hit", 928, 0.51], ["hit", 596, 0.5, { attack: 2 }], ["shotTotal", 2716, 2]]],
    ["phantasma ramp tick", { weapon: "Phantasma Prime", mods: ["Incendiary Coat"] }, [["tick.heat", 14, 0.5, { firstShot: true }]]],
    ["phantasma centre beam", { weapon: "Phantasma Prime", mods: ["Hell's Chamber"] }, [["multishot", 12, 0.01]]],
    ["motovore status", { weapon: "Coda Motovore", mods: ["Melee Prowess"] }, [["statusChance", 0.87, 0.005]]],
    ["epitaph cycle", { weapon: "Epitaph", mode: "Charged_Shot" }, [["secondsPerShot", 1.027, 0.005]]],
    ["torid cloud ticks", { weapon: "Torid", noDice: true }, [["shotTotal", 500, 1]]],
    ["hitscan explosion ignores multishot", { weapon: "Braton Prime", mode: "Incarnon_Form", effects: { multishot: 1.5 } }, [["multishot", 2.5, 0.01], ["multishot", 1, 0.01, { attack: 1 }]]],
    ["incarnon revert time", { weapon: "Dual Toxocyst", mode: "Incarnon_Form" }, [["secondsLostPerCycle", 3.35, 0.05]]],
  ])("%s", check);
});

describe("as worked from the wiki's rules", () => {
  // biome-ignore format: one case a line
  test.each([
    ["cedo innate overload", { weapon: "Cedo Prime" }, [["hit", 89.6, 0.1, { statusTypes: 3 }]]],
    ["chakkhurr headshot", { weapon: "Kuva Chakkhurr" }, [["headOverBody", 4.5, 0.01]]],
    ["knell prime stacks", { weapon: "Knell Prime" }, [["critMultiplier", 3.5, 0.01, { preset: "full" }]]],
    ["dual toxocyst frenzy", { weapon: "Dual Toxocyst" }, [["secondsPerShot", 0.4, 0.001, { preset: "full" }], ["hit", 150, 3, { preset: "full" }]]],
    ["daikyu prime weak point", { weapon: "Daikyu Prime", mode: "Charged_Shot" }, [["headOverBodyCritChance", 3.5, 0.01]]],
    ["gorgon spool", { weapon: "Gorgon" }, [["magazineSeconds", 7.985, 0.02]]],
    ["strun shell reload", { weapon: "Strun", mods: ["Ammo Stock"] }, [["reloadTime", 5.75, 0.01]]],
    ["heavy forced slash", { weapon: "Reaper Prime", mods: ["Pressure Point"], effects: { factionDamage: 0.3 } }, [["heavySlashTick", 7807.8, 1, { combo: 5 }]]],
    ["fragor prime heavy", { weapon: "Fragor Prime", mods: ["Primed Pressure Point", "Killing Blow"] }, [["heavyBeforeCrit", 74844, 1, { combo: 12 }]]],
    ["fragor prime initial combo", { weapon: "Fragor Prime" }, [["heavyBeforeCrit", 3240, 1, { combo: 1 }]]],
    ["enervate mean", { weapon: "Lato", mods: ["Secondary Enervate"] }, [["critChance", 1.0745, 0.005, { preset: "typical" }]]],
    ["plated round", { weapon: "Soma Prime", mods: ["Primary Plated Round"] }, [["hitOverBare", 5.743, 0.01, { preset: "full" }]]],
    ["doughty", { weapon: "Destreza Prime", mods: ["Auger Strike", "Drifting Contact", "Weeping Wounds", "Melee Doughty"] }, [["critMultiplierGain", 9.7, 0.05, { combo: 12 }]]],
    ["cascadia empowered", { weapon: "Lato", mods: ["Cascadia Empowered"] }, [["extraDamagePerProc", 750, 0]]],
    ["influence spread", { weapon: "Skana", mods: ["Pressure Point", "Vicious Frost", "Virulent Scourge", "Voltaic Strike", "Melee Influence"] }, [["neighbourHit.electricity", 158.4, 2.1], ["neighbourHit.viral", 316.8, 4], ["neighbourTick.electricity", 211.2, 1]]],
    ["follow through", { weapon: "Skana" }, [["hitsWorthOnThreeEnemies", 1.96, 0.001]]],
    ["tonkor falloff", { weapon: "Tonkor" }, [["neighbourHit", 422.5, 0.5, { attack: 1, metresFromCentre: 3.5 }]]],
    ["amprex chain", { weapon: "Amprex" }, [["hitsWorthOnFourEnemies", 1.875, 0.001]]],
    ["hemocyte attenuation", { weapon: null, incoming: 12000, multishot: 2, maxHealth: 2472207, capShare: 0.05 }, [["attenuatedHit", 10049, 1]]],
    ["orphix attenuation", { weapon: null, dpsBeforeCrit: 5000 }, [["damageShare", 0.66, 0.001]]],
    ["merciless decay", { weapon: "Braton", mods: ["Primary Merciless"] }, [["stacksAfterIdle", 10, 0, { fromStacks: 12, seconds: 9 }]]],
    ["xata's whisper", { weapon: null, hit: 200, strength: 1 }, [["extraHit", 52, 0.1]]],
    ["nukor chain", { weapon: "Kuva Nukor" }, [["hitsWorthOnThreeEnemies", 2, 0.001]]],
    ["torid chain", { weapon: "Torid", mode: "Incarnon_Form" }, [["hitsWorthOnSixEnemies", 3.29, 0.005]]],
    ["shred", { weapon: "Braton", mods: ["Shred"] }, [["hitsWorthOnFiveEnemies", 3, 0.001]]],
    ["tysis dart", { weapon: "Tysis" }, [["shotTotal", 130, 1]]],
    ["galariak prime", { weapon: "Galariak Prime" }, [["critChance", 0.49, 0.001, { statusTypes: 3 }]]],
    ["scope stacks", { weapon: "Braton", mods: ["Galvanized Scope"] }, [["stacksAfterIdle", 0, 0, { fromStacks: 5, seconds: 13 }]]],
    ["toxic lash", { weapon: null, hit: 200, strength: 1.3 }, [["extraHit", 78, 0.1], ["extraHitTick", 39, 0.6]]],
  ])("%s", check);
});
