/** The lines of frame and companion cards. As in prose.ts, a key is the line with `#` for each number. */
import type { Coverage } from "#engine/model/catalogue/types.ts";
import type { Condition } from "#engine/model/effects/conditions.ts";
import { type Effect, effect } from "#engine/model/effects/effects.ts";
import { type UnitStat, unitStatKind } from "#engine/model/effects/unit-stats.ts";
import { ceil } from "#engine/shared/numbers.ts";
import { maskNumbers } from "./parse-line.ts";
import { withTriggersIn } from "./trigger-phrases.ts";

type Rule = (numbers: number[]) => Effect<UnitStat>[];

const bonus = (stat: UnitStat, printed: number, when?: Condition, stacks = 1) =>
  effect(stat, unitStatKind(stat) === "flat" ? printed : printed / 100, {
    when: when ? [when] : [],
    stacks,
  });

/** A bonus that stacks up to a printed total. */
const upTo = (stat: UnitStat, each: number, cap: number, when: Condition) => ({
  ...bonus(stat, each, when, ceil(cap / each)),
  caps: [bonus(stat, cap).value],
});

/** The line's first number is the bonus. */
const first =
  (stat: UnitStat, when?: Condition): Rule =>
  ([value]) => [bonus(stat, value, when)];

/** Plain bonuses, which an aura gives to the squad in the same words. */
const PLAIN: Record<string, UnitStat> = {
  "#% Health": "health",
  "#% Maximum Health": "health",
  "#% Shield Capacity": "shield",
  "#% Armor": "armor",
  "#% Energy Max": "energy",
  "#% Sprint Speed": "sprintSpeed",
  "#% Flight Speed": "sprintSpeed",
  "#% Ability Strength": "abilityStrength",
  "#% Ability Duration": "abilityDuration",
  "#% Ability Efficiency": "abilityEfficiency",
  "#% Ability Range": "abilityRange",
  "#% Shield Recharge": "shieldRecharge",
  "#% Shield Recharge Delay": "rechargeDelay",
  "#% Casting Speed": "castingSpeed",
  "#% Parkour Velocity": "parkourVelocity",
  "#% to Parkour Velocity": "parkourVelocity",
  "#% Chance to Resist Knockdown": "knockdownResistance",
  "#% Tau Resistance": "tauResistance",
  "# Health": "flatHealth",
  "# Shield Capacity": "flatShield",
  "# Armor": "flatArmor",
  "# Energy Max": "flatEnergy",
  "# Health Regen/s": "healthRegen",
  "# Companion Health Regen/s": "healthRegen",
  "# Energy Regen/s": "energyRegen",
  "Increase Health by #% of Warframe's Max Health": "healthLink",
  "Increase Shield by #% of Warframe's Max Shield": "shieldLink",
  "Increase Max Armor by #% of Warframe's Armor": "armorLink",
  "#% Ability Strength for your #th Ability": "fourthStrength",
  "#s Full Shield Gate immunity duration": "shieldGateSetTo",
  "#% of Ability Strength modifiers are also applied to Max Shields.": "shieldPerStrength",
  "Passive Augment: Umbra's Ability Strength increases by #% but he no longer fights independently alongside his Operator.":
    "abilityStrength",
  "Disable Zephyr's reduced airborne gravity. Increase Ability Strength by #%.": "abilityStrength",
  "Disable Nezha's passive ability. Increase Ability Strength by #%.": "abilityStrength",
};

const COUNTED: Record<string, Rule> = {
  ...Object.fromEntries(Object.entries(PLAIN).map(([line, stat]) => [line, first(stat)])),
  "x# Max Shield Capacity": ([factor]) => [effect("shieldMultiplier", factor - 1)],
  "# Energy Regen/s and # Health Regen/s": ([energy, health]) => [
    bonus("energyRegen", energy),
    bonus("healthRegen", health),
  ],
  "You lose #% Ability Strength Squadmates gain #% Ability Strength": ([lost]) => [
    bonus("abilityStrength", -Math.abs(lost)),
  ],
  "Gain # maximum Energy per Armor point, up to # Energy.": ([each, cap]) => [
    effect("energyPerArmor", each),
    bonus("energyFromArmorCap", cap),
  ],
  "Gain #% Ability Strength for every # Max Health up to #%.": ([each, , cap]) => [
    bonus("strengthPerHealth", each),
    bonus("strengthFromHealthCap", cap),
  ],

  "Reduced damage by #% while airborne": first("damageReduction", "airborne"),
  "Set: Reduces damage by #% when Airborne.": first("setDamageReduction", "airborne"),
  "Set: During a Wall Latch gain #% Damage Reduction": first("setDamageReduction", "onWallLatch"),
  "When Damaged: #% Resistance to that Damage Type for #s. Stacks up to #%.": ([each, , cap]) => [
    upTo("damageReduction", each, cap, "onDamaged"),
  ],
  "Restoring health with abilities grants #% Ability Strength for #s.": first(
    "abilityStrength",
    "onAbilityHeal",
  ),
  "Energy Orbs grant #% more Ability Strength to your next cast.": first(
    "abilityStrength",
    "onEnergyOrb",
  ),
  "On Status Effect with Weapon: Squad increases personal Ability Strength by #% for #s.": first(
    "abilityStrength",
    "onStatusEffect",
  ),
  "Health Orbs grant # Armor, stacking up to #x. Taking damage will consume a stack after #s.": ([
    each,
    stacks,
  ]) => [bonus("flatArmor", each, "onHealthOrb", stacks)],
  "Health Orbs increase Armor for Companions by #% for #s.": first("armor", "onHealthOrb"),
  "# Health per Blast kill, up to #": ([each, cap]) => [
    upTo("flatHealth", each, cap, "onBlastKill"),
  ],

  "On Damaged: #% chance for # Armor for #s": ([, armor]) => [
    bonus("flatArmor", armor, "onDamaged"),
  ],
  "On Damaged: #% chance for #% Parkour Velocity for #s": ([, speed]) => [
    bonus("parkourVelocity", speed, "onDamaged"),
  ],
  "On Headshot: #% Parkour Velocity for #s": first("parkourVelocity", "onHeadshot"),
  "On Archgun Equipped: # Armor for #s": first("flatArmor", "onArchgunEquipped"),
  "On Finisher Kill: # Armor for #s": first("flatArmor", "onFinisher"),
  "On Melee Kill: # Health Regen/s and # Armor for #s.": ([regen, armor]) => [
    bonus("healthRegen", regen, "onKill"),
    bonus("flatArmor", armor, "onKill"),
  ],
  "On Health Pickup: # Max Health. Stacks up to #x.": ([each, stacks]) => [
    bonus("flatHealth", each, "onHealthOrb", stacks),
  ],
  "Gain # Max Health per active channeled ability.": first("flatHealth", "channelling"),
  "Gain #% damage resistance for #s per Dodge, Double Jump and Bullet Jump. Stacks up to #x.": ([
    each,
    ,
    stacks,
  ]) => [bonus("damageReduction", each, "onDodge", stacks)],
  "On Ability Cast: #% Ability Duration for #s": first("abilityDuration", "onAbilityCast"),
  "On Ability Cast: Next Ability cast gains #% Ability Strength, stacking up to #x. Resets when the same ability is recast consecutively.":
    ([each, stacks]) => [bonus("abilityStrength", each, "onAbilityCast", stacks)],
  "On Enemy Frozen: Gain #% Ability Strength and #% Ability Duration for #s. Stacks up to #x.": ([
    strength,
    duration,
    ,
    stacks,
  ]) => [
    bonus("abilityStrength", strength, "onEnemyFrozen", stacks),
    bonus("abilityDuration", duration, "onEnemyFrozen", stacks),
  ],
  "On Kill: #% Ability Strength. Stacks up to #x.": ([each, stacks]) => [
    bonus("abilityStrength", each, "onKill", stacks),
  ],
  "While Shields are Active: Gain #% Ability Duration per second, up to a maximum of #%": ([
    ,
    most,
  ]) => [bonus("abilityDuration", most, "shielded")],
  "On Operator Ability: #% Ability Strength on next Warframe Ability Cast": first(
    "abilityStrength",
    "onOperatorAbility",
  ),
};

/** These lines also do something that is not counted. */
const PARTLY: Record<string, Rule> = {
  "Disable vacuum in Razorwing. Reduced Damage by #% while Airborne.": first(
    "damageReduction",
    "airborne",
  ),
  "Squad takes #% reduced damage while airborne, gains #s Aim Glide and #s Wall Latch": first(
    "damageReduction",
    "airborne",
  ),
  "While invisible, gain #% Ability Strength and #x Final Critical Damage.": first(
    "abilityStrength",
    "invisible",
  ),
  "Unique Status Effects from Abilities grant #% Ability Strength and #% Ability Efficiency for #s.":
    ([strength, efficiency]) => [
      bonus("abilityStrength", strength, "onAbilityStatus"),
      bonus("abilityEfficiency", efficiency, "onAbilityStatus"),
    ],
  "Attacks from summoned minions increase Ability Strength by #% up to #% on the next Ability Cast.":
    ([each, cap]) => [upTo("abilityStrength", each, cap, "onSummonHit")],
  "Attacks from summoned minions increase Ability Strength by #% up to #% on the next Ability Cast. Summons gain #% Movement Speed.":
    ([each, cap]) => [upTo("abilityStrength", each, cap, "onSummonHit")],
  "Remove all Shields. If Armor is above #: Cannot be hit for more than # Damage/s. Magnetic Status and Ability Nullifying Effects disable this protection.":
    () => [effect("noShield", 1)],
};

export function parseUnitLine(line: string): { effects: Effect<UnitStat>[]; coverage: Coverage } {
  const { pattern, numbers } = maskNumbers(line.replace(/^(Squad|Warframe) (receives|gains) /, ""));
  const rule = COUNTED[pattern] ?? PARTLY[pattern];
  if (!rule) return { effects: [], coverage: "notCounted" };
  const effects = withTriggersIn(line, rule(numbers));
  return { effects, coverage: COUNTED[pattern] ? "counted" : "partly" };
}
