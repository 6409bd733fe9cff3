/**
 * Lines that follow no pattern, written out one by one. A key is the line with `#` for each number,
 * so that every rank and most rebalances match; a reworded line shows up in the compiler's report.
 */

import type { Condition } from "#engine/model/effects/conditions.ts";
import { type Effect, effect } from "#engine/model/effects/effects.ts";
import type { Stat } from "#engine/model/effects/stats.ts";
import { ceil } from "#engine/shared/numbers.ts";
import { MELEE_PROSE } from "./melee-prose.ts";
import { SIDE_EFFECT_PROSE } from "./side-effect-prose.ts";

interface ProseRule {
  effects(numbers: number[]): Effect[];
  /** The line also does something that is not counted. */
  partly?: boolean;
}

/** The same percentage for each stat, when the conditions hold. */
const bonus = (stats: Stat[], percent: number, when: Condition[] = [], stacks = 1) =>
  stats.map((stat) => effect(stat, percent / 100, { when, stacks }));

/** A bonus that stacks up to a printed total. */
const upTo = (stats: Stat[], percent: number, cap: number, when: Condition[]) =>
  bonus(stats, percent, when, ceil(cap / percent)).map((item) => ({ ...item, caps: [cap / 100] }));

const rule = (effects: ProseRule["effects"]): ProseRule => ({ effects });
const partly = (effects: ProseRule["effects"]): ProseRule => ({ effects, partly: true });

const CRITS: Stat[] = ["critChance", "critDamage"];
const CRIT_AND_STATUS: Stat[] = ["critChance", "statusChance"];

/** Not on the card: the wiki gives Hata-Satya's ceiling, at every rank. */
const HATA_SATYA_CAP = 500;
/** Not on the card: the wiki's percentage for Primary Plated Round, at every rank. */
const PLATED_ROUND = 15;
/** Stack limits that the card does not print. The last is not the game's, only the range of our slider. */
const MOST = { tendrils: 4, cysts: 8, coldStacks: 10, allyBuffs: 20 };

const followsImpact = (usual: Stat, slow: Stat) => rule(([chance]) => bonus([usual, slow], chance));
const converts = (stat: Stat) => rule(([share]) => bonus([stat], share));

const MOD_PROSE: Record<string, ProseRule> = {
  "# Final Status Chance": rule(([points]) => bonus(["flatStatusChance"], points)),
  "Shots from less than #m stun enemies and open them to finishers. #% Status Chance": partly(
    ([, chance]) => bonus(["statusChance"], chance),
  ),
  "#% Slam Attack Damage": rule(([damage]) => bonus(["damageMultiplier"], damage, ["slamAttack"])),
  "#% Weak Point Critical Chance. Multishot cannot be modified.": rule(([chance]) => [
    ...bonus(["weakPointCritChance"], chance),
    effect("multishotLock", 1),
  ]),
  "Only compatible with Semi-Auto Trigger. Fire Rate cannot be modified.": rule(() => [
    effect("fireRateLock", 1),
  ]),
  "#% Bonus Damage on final shot. Requires Magazine # or higher.": rule(([damage]) =>
    bonus(["lastShotDamage"], damage),
  ),
  "#% chance to apply Slash on Critical": rule(([chance]) => bonus(["slashOnCrit"], chance)),
  "Impact Status Effects have #% chance to apply a Slash Status Effect (x# when Fire Rate is below #)":
    followsImpact("slashOnImpact", "slowSlashOnImpact"),
  "Impact Status Effects have #% chance to apply a Magnetic Status Effect (x# when Fire Rate is below #)":
    followsImpact("magneticOnImpact", "slowMagneticOnImpact"),

  "Set: #% chance to enhance Critical Hits from Primary Weapons.": rule(([chance]) =>
    bonus(["critTierChance"], chance),
  ),
  "Set: #% Melee Critical Chance per Combo Multiplier": rule(([chance]) =>
    bonus(["critChancePerCombo"], chance),
  ),
  "Set: Increase damage from Slam Attacks by #%.": rule(([damage]) =>
    bonus(["damageMultiplier"], damage, ["slamAttack"]),
  ),
  "Set: Holstering Primary and Secondary Weapons reload #% of Magazine/s.": rule(([share]) =>
    bonus(["holsteredReload"], share),
  ),

  "Each hit increases Critical Chance by #%. Resets upon reloading or holstering.": rule(
    ([chance]) => upTo(["critChance"], chance, HATA_SATYA_CAP, ["perHit"]),
  ),
  "On Reload: Next Magazine has Status Chance and Multishot increased by #% per shot landed with current Magazine. Max # stacks.":
    rule(([each, stacks]) => bonus(["statusChance", "multishot"], each, ["onReload"], stacks)),
  "If # pellets are headshots, increase reload speed by #% for #s.": rule(([, speed]) =>
    bonus(["reloadSpeed"], speed, ["onHeadshot"]),
  ),
  "Each kill increases Critical Chance and Critical Damage by #% up to #%. Reduce by #% when fewer than # enemies are struck by the grenade explosion.":
    rule(([each, cap]) => upTo(CRITS, each, cap, ["perKill"])),
  "Burst Fire Only: Headshots increase Critical Chance by #% up to #%. Missing with all shots in a burst removes up to #% of this bonus Critical Chance.":
    rule(([each, cap]) => upTo(["critChance"], each, cap, ["perHeadshot", "burstFire"])),
  "On Dodge, gain #% Headshot Critical Chance for your next # shots.": rule(([chance]) =>
    bonus(["weakPointCritChance"], chance, ["onDodge"]),
  ),
  // In an Incarnon form it reaches only the explosion.
  "ON HIT: #% Bonus Damage on next Shot for #s. Stacks up to #x outside of Conclave.": rule(
    ([damage, , stacks]) => [
      ...bonus(["damageMultiplier"], damage, ["perHit", "normalForm"], stacks),
      ...bonus(["explosionMultiplier"], damage, ["perHit", "incarnonForm"], stacks),
    ],
  ),
  "On Headshot: #% chance for Infinite Ammo for #s": rule(() => [
    effect("infiniteAmmo", 1, { when: ["onHeadshot"] }),
  ]),
  // Slams get none of it.
  "#% additional damage matching the target's weakness. Does not combine with other damage types.":
    rule(([added]) => [
      ...bonus(["corrosive", "toWeakness"], added),
      ...bonus(["corrosive", "toWeakness"], -added, ["slamAttack"]),
    ]),
  "Impact Damage reduces enemy Armor by #.": rule(([armor]) => [effect("armorPerImpact", armor)]),
  "Increased Damage and Status Chance by #% for every # Warframe Health. Capped at #%": rule(
    ([each, , cap]) => upTo(["damage", "statusChance"], each, cap, ["perHealth"]),
  ),
  "Headshots on Eximus enemies increase Secondary Damage by #% for # secs.": rule(([damage]) =>
    bonus(["damage"], damage, ["onEximusHeadshot"]),
  ),
  "Pulling an enemy will give #% Critical Chance for #s.": rule(([chance]) =>
    bonus(["critChance"], chance, ["onHarpoonPull"]),
  ),
  "Status Chance fluctuates between #% and #% over #s while the beam is fired.": rule(
    ([least, most]) => bonus(["statusChance"], (least + most) / 2),
  ),
  "Killing enemies grants Allies within Affinity Range #% Fire Rate for #s.": rule(([rate]) =>
    bonus(["fireRate"], rate, ["onKill"]),
  ),
  "#% Critical and Status Chance for #s after landing from a Double or Bullet Jump.": rule(
    ([chance]) => bonus(CRIT_AND_STATUS, chance, ["onLanding"]),
  ),
  "Reloading drains up to half your Health based on ammo created, increasing Critical Chance and Critical Damage by #% for every # Health drained. Capped at #%.":
    rule(([each, , cap]) => upTo(CRITS, each, cap, ["perHealthDrained"])),
  "On Consecutive throw (Max stacks #): #% Throw Damage": rule(([stacks, damage]) =>
    bonus(["damageMultiplier"], damage, ["perThrow", "thrownAttack"], stacks),
  ),
  "Hitting an enemy directly with the grenade increases Reload Speed by #% for #s.": rule(
    ([speed]) => bonus(["reloadSpeed"], speed, ["onDirectHit"]),
  ),
  "During a Wall Latch gain #% Status Chance and Critical Chance.": rule(([chance]) =>
    bonus(CRIT_AND_STATUS, chance, ["onWallLatch"]),
  ),
  "Hold Wall Latch for #s to gain #% Toxin Damage": rule(([, toxin]) =>
    bonus(["toxin"], toxin, ["onWallLatch"]),
  ),
  "and #% Status Chance for #s.": rule(([chance]) =>
    bonus(["statusChance"], chance, ["onWallLatch"]),
  ),
  "#% damage if no enemies are within #m.": rule(([damage]) =>
    bonus(["damage"], damage, ["noEnemyNear"]),
  ),
  "Increase damage by #%": rule(([damage]) => bonus(["damage"], damage, ["targetFar"])),
  "if the target is over #m away.": rule(() => []),
  "Discharge from Alt-Fire now has infinite Body Punch Through but no longer explodes on contact. Each enemy hit will refill one charge, and reaching a full charge will increase the Critical Chance and Critical Damage of the next discharge by #%.":
    partly(([both]) => bonus(CRITS, both, ["altFire"])),
  "Each target eliminated refills #% of Ocucor's magazine. Status Chance and Critical Chance are increased by #% for each Tendril active.":
    rule(([refill, each]) => [
      ...bonus(["refillShare"], refill, ["onKill"]),
      ...bonus(CRIT_AND_STATUS, each, ["perTendril"], MOST.tendrils),
    ]),
  "Melee Attacks gain #% Critical Damage per Cyst.": rule(([damage]) =>
    bonus(["critDamage"], damage, ["perCyst"], MOST.cysts),
  ),
  "Become invisible for # seconds when you strike # or more enemies with a single projectile. Deal #% more Critical Damage with Dread while invisible.":
    rule(([, , damage]) => bonus(["critDamage"], damage, ["invisible"])),
  "Secondary Fire will shoot with #% Fire Rate until the magazine is empty. Killing # or more enemies will refund #% of the ammo.":
    rule(([rate]) => bonus(["fireRate"], rate, ["altFire"])),
  "When Hate damages enemies inflicted with Heat Status, they become vulnerable to #% more Status Damage.":
    rule(([damage]) => bonus(["statusDamageMultiplier"], damage, ["targetBurning"])),
  "Increase Finisher Damage by #% against prone enemies.": rule(([damage]) =>
    bonus(["finisherDamage"], damage, ["targetProne"]),
  ),
  "Shots have # Punch Through and barbs explode instantly. Barbs that strike enemies directly have #m radius and #% Status Chance.":
    partly(([metres, radius, chance]) => [
      effect("punchThrough", metres),
      effect("blastMetres", radius),
      ...bonus(["statusChance"], chance, ["onDirectHit"]),
    ]),
};

const ARCANE_PROSE: Record<string, ProseRule> = {
  "On Damaged: #% chance for #% Critical Chance for #s": rule(([, points]) =>
    bonus(["flatCritChance"], points, ["onDamaged"]),
  ),
  "While invisible, gain #% Ability Strength and #x Final Critical Damage.": partly(([, added]) => [
    effect("flatCritDamage", added, { when: ["invisible"] }),
  ]),
  "Gain #% weapon Critical Chance for #s, when using abilities to inflict Heat Status effect on enemies. Maximum #x stacks.":
    rule(([each, , stacks]) => bonus(["critChance"], each, ["onAbilityCast"], stacks)),
  "While sliding or aim gliding: Gain #% ammo efficiency with Dual Pistols.": rule(([saved]) =>
    bonus(["ammoEfficiency"], saved, ["slidingOrGliding"]),
  ),
  "On Heat Status Effect: #% Damage for #s. Stacks up to #%.": rule(([each, , cap]) =>
    upTo(["damage"], each, cap, ["onHeatStatus"]),
  ),
  "On Headshot: Gain #% damage on your next shot.": rule(([damage]) =>
    bonus(["damageMultiplier"], damage, ["afterHeadshot"]),
  ),
  "On Melee Hit: Gain #% Critical Chance on your next Heavy Attack, up to #%": rule(([each, cap]) =>
    upTo(["critChance"], each, cap, ["perHit", "heavyAttack"]),
  ),
  "On Shield Break: #% Melee Damage on Heavy Attack and Heavy Attack kills restore #% of max Shields for #s.":
    rule(([damage]) => bonus(["damage"], damage, ["onShieldBreak", "heavyAttack"])),
  "x# Melee Damage against Frozen enemies. On Roll: Freeze enemies in a #m radius with a #s Cooldown.":
    rule(([factor]) => [effect("damageMultiplier", factor - 1, { when: ["targetFrozen"] })]),
  "On Finisher Kill: Gain # Initial Combo for the rest of your mission": rule(([hits]) => [
    // Past 220 the count no longer raises the multiplier.
    effect("initialCombo", hits, { when: ["onFinisher"], stacks: ceil(220 / hits), caps: [220] }),
  ]),
  "On Ability Cast: Gain #% Corrosive Damage on Melee strikes for #s. Stacks up to #%.": rule(
    ([each, , cap]) => upTo(["corrosive"], each, cap, ["onAbilityCast"]),
  ),
  "Gain #% Melee Damage for every # current Shields, up to #%. Bonus halved for Overshields.": rule(
    ([each, , cap]) => upTo(["damage"], each, cap, ["perShield"]),
  ),
  "Gain #% damage for each unit of armor past #, up to a max of #%.": rule(([each, , cap]) =>
    upTo(["damage"], each, cap, ["perArmor"]),
  ),
  "On Weak Point Hit: Gain #% Status Chance and #% Ammo Efficiency for #s. Stacks up to #x.": rule(
    ([chance, saved, , stacks]) => [
      ...bonus(["statusChance"], chance, ["onWeakPointHit"], stacks),
      ...bonus(["ammoEfficiency"], saved, ["onWeakPointHit"], stacks),
    ],
  ),
  // The stacks are points of multishot, since the frame's energy is not part of a weapon build.
  "While at or above #% Energy: Gain #% of Max Energy as Multishot, capped at #%.": rule(
    ([, , cap]) => upTo(["multishot"], 1, cap, ["highEnergy"]),
  ),
  "While Buffing Ally Warframes: #% Critical Chance per buff": rule(([each]) =>
    bonus(["critChance"], each, ["perAllyBuff"], MOST.allyBuffs),
  ),
  "On swapping to Secondary Weapon, consume all Combo Multipliers to increase Secondary Weapon Critical Chance and Critical Damage by #% per Combo consumed for #s.":
    rule(([each]) => bonus(CRITS, each, ["perComboSpent"], 12)),
  "Enemies take #% damage per Cold Status": rule(([each]) =>
    bonus(["damageMultiplier"], each, ["perColdStack"], MOST.coldStacks),
  ),
  "On Void Sling: Increase Heat Damage in Operator Mode by #% for #s, stacking up to #x.": rule(
    ([each, , stacks]) => upTo(["heat"], each, each * stacks, ["onVoidSling"]),
  ),
  "On Base Critical Hits: #% chance for your attack to strike a second time": rule(([chance]) =>
    bonus(["secondStrikeChance"], chance),
  ),
  "Gain #x Critical Damage for every #% Puncture Status chance on your Melee Weapon.": rule(
    ([added]) => [effect("critDamageFromPuncture", added)],
  ),
  "On Hit: Increase Critical Chance by #%. Resets after # Big Critical Hit.": rule(([, hits]) => [
    effect("bigCritsToReset", hits, { when: ["onHit"] }),
  ]),
  "On Ability Cast: Next shot gains a Damage Multiplier for every # current Energy, up to x#.":
    rule(([, most]) => upTo(["damageMultiplier"], 100, 100 * (most - 1), ["perEnergy"])),
  "On aim: x# explosion radius, #% damage and #% ammo efficiency for every #m radius lost.": rule(
    ([, damage, saved]) => [
      ...bonus(["damagePerMetre"], damage, ["aiming"]),
      ...bonus(["ammoEfficiencyPerMetre"], saved, ["aiming"]),
    ],
  ),
  "On Reload: Deal increased damage per round loaded based on max magazine size. Lasts for #s.":
    rule(() => bonus(["damageFromMagazine"], PLATED_ROUND, ["onReload"])),
  "Battery Recharge Delay is reduced by #%": rule(([speed]) => [
    effect("battery", 1),
    ...bonus(["reloadSpeed"], speed),
  ]),
  "Deals x# Extra Damage to Overguard.": rule(([factor]) => [
    effect("overguardDamage", factor - 1),
  ]),
  "On Hit: Converts #% Void Damage to Heat Damage.": converts("toHeat"),
  "On Hit: Converts #% Void Damage to Puncture Damage.": converts("toPuncture"),
  "On Hit: Converts #% Void Damage to Electricity Damage.": converts("toElectricity"),
  "On Hit: Converts #% Void Damage to Viral Damage.": converts("toViral"),
};

export const PROSE: Record<string, ProseRule> = {
  ...MOD_PROSE,
  ...MELEE_PROSE,
  ...ARCANE_PROSE,
  ...SIDE_EFFECT_PROSE,
};
