/** A variant is one combination of the choices that change the weapon itself, such as its mode. Each is searched apart. */

import { hasUncountedDrawback } from "#engine/combat/figures/uncounted.ts";
import { BASE_CHANGING_STATS } from "#engine/combat/hit/base-stats.ts";
import { GROUP_OF } from "#engine/combat/hit/stat-groups.ts";
import { equip } from "#engine/combat/measure/gains.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { isPinned } from "#engine/model/builds/pins.ts";
import {
  BONUS_ELEMENT_RANGE,
  BONUS_ELEMENTS,
  hostOf,
  type WeaponBuild,
  withMode,
} from "#engine/model/builds/weapon-build.ts";
import { swingOf } from "#engine/model/builds/weapon-goals.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { isDamageType, isPrimaryElement } from "#engine/model/effects/damage-types.ts";
import type { Effect } from "#engine/model/effects/effects.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { soleEnemy } from "#engine/model/enemies/fight.ts";
import { mainModes, takesAdapter } from "#engine/model/items/modes.ts";
import { isDoubtful, isLegal, isOfClass } from "#engine/model/slots/fit.ts";
import { type Equipped, isArcane, usesCapacity } from "#engine/model/slots/slots.ts";
import { groupBy } from "#engine/shared/lists.ts";
import { type OpenSlots, poolFor } from "../../search/open-slots.ts";
import type { Question } from "../../search/question.ts";
import { type Scope, searchedKinds } from "./question.ts";
import { styleVariation, suitsStyle } from "./styles.ts";
import { type TotalsTable, totalsTableOf } from "./totals-table.ts";

type Edit = (build: WeaponBuild) => WeaponBuild;

/** The ways to make one choice, the likeliest first. */
export type Variation = Edit[];

export interface Variant {
  build: WeaponBuild;
  openSlots: OpenSlots;
  table: TotalsTable;
}

/** Melee Duplicate and Doughty let other stats hurt, which would slow the proof of every build beside them. */
const SEARCHED_APART = [...BASE_CHANGING_STATS, "secondStrikeChance", "critDamageFromPuncture"];

export const changesWeapon = ({ slot, effects }: Mod) =>
  slot === "stance" ||
  (slot !== "mod" &&
    effects.some(
      ({ stat }) =>
        SEARCHED_APART.includes(stat) || (isDamageType(stat) && isPrimaryElement(STAT[stat])),
    ));

const lacksAdapter = ({ weapon, constraints }: WeaponBuild) =>
  constraints.noAdapter && takesAdapter(weapon);

function modeVariation(build: WeaponBuild): Variation {
  if (isPinned(build, "mode")) return [];
  return mainModes(build.weapon, build.scenario.goal === "kill")
    .filter(({ incarnon }) => !incarnon || !lacksAdapter(build))
    .sort((a, b) => Number(b.incarnon) - Number(a.incarnon))
    .map((mode) => (own) => withMode(own, mode));
}

/** Of perks with the same effects, only the first is tried. */
function perkVariation(build: WeaponBuild, tier: number): Variation {
  if (isPinned(build, tier) || lacksAdapter(build)) return [];
  const { perks } = build.weapon.tiers[tier];
  const figuresOf = (perk: number) =>
    perks[perk].effects.filter(({ stat }) => GROUP_OF[stat] !== "listedOnly");
  return groupBy([...perks.keys()], (perk) => JSON.stringify(figuresOf(perk)))
    .sort(([a], [b]) => figuresOf(b).length - figuresOf(a).length)
    .map(([perk]) => (own) => ({ ...own, perks: own.perks.with(tier, perk) }));
}

function bonusVariation(build: WeaponBuild): Variation {
  if (!build.weapon.hasBonusElement || isPinned(build, "bonusElement")) return [];
  return BONUS_ELEMENTS.toReversed().map((type) => (own) => ({
    ...own,
    bonusElement: { type, value: BONUS_ELEMENT_RANGE.max },
  }));
}

export const leaveEmpty: Edit = (build) => build;

/** A stance slot is always filled. Any other may stay empty here, for the search to fill. */
function slotVariation({ build, owned }: Question, slot: number): Variation {
  const { weapon, slots } = build;
  const { kind } = weapon.slots[slot];
  if (slots[slot] || !searchedKinds(build).includes(kind)) return [];
  const edits = owned
    .filter(({ mod }) => mod.slot === kind && changesWeapon(mod) && !isDoubtful(weapon, mod))
    .filter(({ mod }) => isArcane(kind) || isOfClass(weapon, mod))
    .map(
      (item): Edit =>
        (own) =>
          equip(own, slot, item),
    );
  return kind === "stance" || edits.length === 0 ? edits : [leaveEmpty, ...edits];
}

export function variationsOf(question: Question): Variation[] {
  const { build } = question;
  return [
    modeVariation(build),
    styleVariation(question),
    bonusVariation(build),
    ...build.perks.map((_, tier) => perkVariation(build, tier)),
    ...build.slots.map((_, slot) => slotVariation(question, slot)),
  ].filter((variation) => variation.length > 0);
}

/** The edit chosen from each variation. */
export type Picks = readonly number[];

export const choicesMadeIn = ({ mode, perks, bonusElement, style, slots }: WeaponBuild) =>
  [mode.id, perks, bonusElement?.type, style, slots.map((item) => item?.mod.key)].join();

/** The edits that a build has already, or else the first. */
export function picksIn(variations: readonly Variation[], build: WeaponBuild): Picks {
  const made = choicesMadeIn(build);
  // The last, since a style comes before the same style with a Tennokai mod.
  return variations.map((edits) =>
    Math.max(
      0,
      edits.findLastIndex((edit) => choicesMadeIn(edit(build)) === made),
    ),
  );
}

export const withPicks = (build: WeaponBuild, variations: readonly Variation[], picks: Picks) =>
  variations.reduce((own, edits, at) => edits[picks[at]](own), build);

export const isAllowedVariant = (build: WeaponBuild) => isLegal(hostOf(build), build.slots);

export const everyVariant = (question: Question) =>
  variationsOf(question)
    .reduce(
      (builds, edits) => builds.flatMap((own) => edits.map((edit) => edit(own))),
      [question.build],
    )
    .filter(isAllowedVariant);

/** At a lower rank it reaches the same limit, but more slowly, which no figure shows. */
const buildsUpSlower = ({ caps, stacks, triggerByRank }: Effect) =>
  caps.length > 0 || triggerByRank.some((trigger) => trigger.stacks > stacks);

/** Whether a search may lower its rank to save capacity. */
export const mayBeLowered = ({ slot, effects }: Mod) =>
  usesCapacity(slot) && !effects.some(buildsUpSlower);

/** The highest first. */
const atEveryRank = (item: Equipped): Equipped[] =>
  mayBeLowered(item.mod)
    ? Array.from({ length: item.rank + 1 }, (_, less) => ({ ...item, rank: item.rank - less }))
    : [item];

export const openSlotsOf = (build: WeaponBuild, scope: Scope): OpenSlots => ({
  host: hostOf(build),
  slots: build.slots,
  kinds: searchedKinds(build, scope),
  polarities: build.polarities,
  formaBudget: build.constraints.formaBudget,
});

/** Those of `owned` that the search may put into a free slot. */
export function poolOf({ build, owned, keepsRanks }: Question, scope: Scope = {}): Equipped[] {
  const { constraints } = build;
  const pool = poolFor(openSlotsOf(build, scope), owned).filter(
    ({ mod }) =>
      !changesWeapon(mod) &&
      suitsStyle(build, mod) &&
      (constraints.allowsDrawbacks || !hasUncountedDrawback(build, mod)),
  );
  return constraints.formaBudget === null || keepsRanks ? pool : pool.flatMap(atEveryRank);
}

export function variantOf(question: Question, scope: Scope): Variant {
  const { build } = question;
  const { goal } = build.scenario;
  const isMix = goal === "kill" && !soleEnemy(build.scenario);
  return {
    build,
    openSlots: openSlotsOf(build, scope),
    table: totalsTableOf(
      isMix ? withScenario(build, { faction: null }) : build,
      swingOf(goal),
      poolOf(question, scope),
    ),
  };
}
