/** One plain sentence on why a build wins. */
import { i18n, type MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import { elementsIn } from "#engine/combat/figures/elements-dealt.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { DamageType } from "#engine/model/effects/damage-types.ts";
import type { GameNames } from "#ui/game/data/names.ts";
import { formatList } from "#ui/shared/i18n/format.ts";

/** What each element does to one enemy under today's rules. */
const ELEMENT_ROLES: Partial<Record<DamageType, MessageDescriptor>> = {
  viral: msg`Viral multiplies the damage to health`,
  corrosive: msg`Corrosive strips armour`,
  heat: msg`Heat burns and strips armour`,
  cold: msg`Cold adds critical damage`,
  electricity: msg`Electricity adds quick damage over time`,
  toxin: msg`Toxin passes shields`,
  magnetic: msg`Magnetic breaks shields and overguard`,
  blast: msg`Blast adds delayed hits`,
  gas: msg`Gas clouds add damage over time`,
  radiation: msg`Radiation adds damage and another status type`,
};

const CROWD_ROLES: typeof ELEMENT_ROLES = {
  ...ELEMENT_ROLES,
  electricity: msg`Electricity arcs to nearby enemies`,
  blast: msg`Blast bursts on nearby enemies`,
  gas: msg`Gas clouds harm nearby enemies too`,
};

const MOST_NAMED = 2;

/** `gains` has each slot's gain. `element` is set for the best build with that element. */
export function describeWhy(
  build: WeaponBuild,
  gains: readonly number[],
  names: GameNames,
  element?: DamageType,
): string {
  const { goal, rules, crowd } = build.scenario;
  const strongest = build.slots
    .flatMap((item, slot) => (item && gains[slot] > 0 ? { mod: item.mod, gain: gains[slot] } : []))
    .sort((a, b) => b.gain - a.gain)
    .slice(0, MOST_NAMED);
  if (strongest.length === 0) return "";
  const mods = formatList(strongest.map(({ mod }) => names.mod(mod)));
  const elements = [...new Set([...(element ? [element] : []), ...elementsIn(build)])];
  const roles = crowd === "alone" ? ELEMENT_ROLES : CROWD_ROLES;
  const [first, second] = elements.flatMap((type) => (roles[type] ? i18n._(roles[type]) : []));
  if (goal !== "kill" || rules !== "current" || !first) return t`The most comes from ${mods}.`;
  return second
    ? t`${first}, and ${second}; the most comes from ${mods}.`
    : t`${first}; the most comes from ${mods}.`;
}
