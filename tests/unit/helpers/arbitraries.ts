import fc from "fast-check";
import { usedControls } from "#engine/combat/figures/controls.ts";
import { equip } from "#engine/combat/measure/gains.ts";
import { enemyTarget, modelTarget, RULE_SETS } from "#engine/combat/rules/rule-sets.ts";
import { activateBuff, buffApplies } from "#engine/model/builds/buffs.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { customBuff } from "#engine/model/builds/custom-buff.ts";
import { CUSTOM_STATS, customMod } from "#engine/model/builds/custom-mod.ts";
import { BONUS_ELEMENTS, hostOf, newBuild } from "#engine/model/builds/weapon-build.ts";
import { damageGoalsFor } from "#engine/model/builds/weapon-goals.ts";
import { POLARITIES } from "#engine/model/catalogue/types.ts";
import { FACTIONS, PRESETS } from "#engine/model/effects/conditions.ts";
import { modularWeapons } from "#engine/model/items/modular.ts";
import { refusal } from "#engine/model/slots/fit.ts";
import { rivenMod } from "#engine/rivens/card/riven-mod.ts";
import { catalogue } from "./builds.ts";

export const allWeapons = [...catalogue.weapons, ...modularWeapons(catalogue.parts)];

/** An unbiased index, so that the whole catalogue gets its turn. */
export const pick = fc.noBias(fc.nat());
export const from = (list, index) => list[index % list.length];

const customStats = fc.uniqueArray(
  fc.record({
    stat: fc.constantFrom(...CUSTOM_STATS),
    value: fc.integer({ min: -150, max: 250 }).map((percent) => percent / 100),
  }),
  { minLength: 1, maxLength: 4, selector: ({ stat }) => stat },
);
const sometimes = (arbitrary) =>
  fc.oneof({ arbitrary: fc.constant(null), weight: 3 }, { arbitrary, weight: 1 });

const targetRecipe = fc.record({
  enemy: pick,
  isCustom: fc.constantFrom(false, false, true),
  level: fc.oneof(fc.integer({ min: 1, max: 200 }), fc.integer({ min: 1, max: 9999 })),
  steelPath: fc.boolean(),
  eximus: fc.boolean(),
  armorStrip: fc.constantFrom(0, 0.36, 1),
});

function targetFrom({ rules: id, target: plan }) {
  const { bestiary } = catalogue;
  const rules = RULE_SETS[id];
  return plan.isCustom
    ? modelTarget(bestiary, rules, from(bestiary.models, plan.enemy).id, plan, { health: 4321 })
    : enemyTarget(bestiary, rules, from(rules.enemies(bestiary), plan.enemy).id, plan);
}

const recipe = fc.record({
  weapon: pick,
  mode: pick,
  goal: pick,
  mods: fc.array(fc.option(fc.tuple(pick, pick), { freq: 4 }), { minLength: 14, maxLength: 14 }),
  perks: fc.array(fc.option(pick), { minLength: 4, maxLength: 4 }),
  buffs: fc.uniqueArray(pick, { maxLength: 2 }),
  power: fc.integer({ min: 0, max: 4000 }),
  custom: sometimes(customStats),
  customBuff: sometimes(customStats),
  hasRiven: sometimes(fc.constant(true)),
  bonus: fc.record({
    type: fc.constantFrom(...BONUS_ELEMENTS),
    value: fc.constantFrom(0.25, 0.473, 0.6),
  }),
  overrides: sometimes(
    fc.constantFrom({ critChance: 0.45, slash: 12.5 }, { fireRate: 2.2, magazine: 3, heat: 40 }),
  ),
  polarities: sometimes(
    fc.array(fc.option(fc.constantFrom(...POLARITIES)), { minLength: 14, maxLength: 14 }),
  ),
  level: fc.option(pick),
  rules: fc.constantFrom("current", "current", "classic"),
  target: fc.option(targetRecipe, { freq: 2 }),
  scenario: fc.record(
    {
      faction: fc.option(fc.constantFrom(...FACTIONS), { freq: 2 }),
      headshotChance: fc.constantFrom(0, 0.35, 1),
      distance: fc.constantFrom(0, 17),
      preset: fc.constantFrom(...PRESETS),
      stanceInput: fc.constantFrom("neutral", "forward"),
      burstWindow: fc.constantFrom(0, 0.5, 2),
    },
    { noNullPrototype: true },
  ),
});

function specialMod(plan, weapon, slot) {
  if (slot === 1 && plan.custom) return customMod(plan.custom);
  if (slot !== 4 || !plan.hasRiven || !weapon.rivenFamily) return undefined;
  // Cold and Electricity, with a curse on critical damage.
  return rivenMod(catalogue, btoa(`${weapon.rivenFamily}|57|C3|5HL.7F2.1G0`), weapon, plan.rules);
}

function buildFrom(plan, weapons) {
  const weapon = from(weapons, plan.weapon);
  const mode = from(weapon.modes, plan.mode);
  const applicable = catalogue.buffs.filter((buff) => buffApplies(weapon, buff));
  const buffs = [...new Set(plan.buffs.map((index) => from(applicable, index)))].map((buff) => ({
    ...activateBuff(buff),
    ...(buff.power && { power: plan.power / 10 }),
  }));
  let build = withScenario(
    {
      ...newBuild(weapon, mode),
      perks: weapon.tiers.map(({ perks }, tier) =>
        plan.perks[tier] === null ? null : plan.perks[tier] % perks.length,
      ),
      buffs: plan.customBuff ? [...buffs, customBuff(plan.customBuff)] : buffs,
      bonusElement: weapon.hasBonusElement ? { ...plan.bonus } : null,
      overrides: plan.overrides ?? {},
      polarities: plan.polarities && {
        slots: plan.polarities.slice(0, weapon.slots.length),
        forma: 3,
      },
    },
    {
      ...plan.scenario,
      rules: plan.rules,
      enemies: plan.target ? [targetFrom(plan)] : [],
      goal: from(damageGoalsFor(weapon, mode), plan.goal),
    },
  );

  for (const slot of weapon.slots.keys()) {
    const [choice, rank] = plan.mods[slot] ?? [];
    if (choice === undefined) continue;
    const candidates = [specialMod(plan, weapon, slot) ?? []].flat();
    const fitting = (candidates.length > 0 ? candidates : catalogue.mods).filter(
      (mod) => !refusal(hostOf(build), build.slots, slot, mod),
    );
    if (fitting.length === 0) continue;
    const mod = from(fitting, choice);
    build = equip(build, slot, {
      mod,
      rank: rank % 3 === 0 ? rank % (mod.maxRank + 1) : mod.maxRank,
    });
  }

  const controls = usedControls(build);
  if (plan.level === null || controls.length === 0) return build;
  const { key, maxStacks } = from(controls, plan.level);
  return withScenario(build, { levels: { [key]: plan.level % (maxStacks + 1) } });
}

/** Legal builds with everything that a build can hold. They print as their weapon and mods. */
export const anyBuild = (weapons = allWeapons) =>
  recipe.map((plan) =>
    Object.defineProperty(buildFrom(plan, weapons), fc.toStringMethod, {
      value() {
        return `${this.weapon.id} ${this.mode.id} ${JSON.stringify(plan)}`;
      },
    }),
  );
