/** A case's frame as an ordinary build. */

import { casterOf } from "#engine/combat/frames/casting.ts";
import { unitScore } from "#engine/combat/frames/figures.ts";
import { scaleAbility } from "#engine/model/abilities/scaling.ts";
import { newUnitBuild, type UnitBuild } from "#engine/model/builds/unit-build.ts";
import { UNIT_FIGURES } from "#engine/model/builds/unit-goals.ts";
import { makeMod } from "#engine/model/catalogue/defaults.ts";
import type { Roster } from "#engine/model/catalogue/units.ts";
import { effect } from "#engine/model/effects/effects.ts";
import { isUnitStat } from "#engine/model/effects/unit-stats.ts";
import { nameKey } from "#engine/shared/text.ts";
import { unitTable } from "../catalogue/units.ts";
import type { CaseFrame, MechanicsCase, When } from "./mechanics-case.ts";

function statNamed(name: string) {
  const stat = [name, `ability${name[0].toUpperCase()}${name.slice(1)}`, `${name}Speed`].find(
    isUnitStat,
  );
  if (!stat) throw new Error(`no stat is called ${name}`);
  return stat;
}

function frameBuild(
  { units }: Roster,
  frame: CaseFrame,
  { mods = [], buffs = [] }: MechanicsCase,
): UnitBuild {
  const {
    name = "",
    rank = 30,
    sprint,
    rank30Gain,
    health = 0,
    shield = 0,
    armor = 0,
    energy = 0,
  } = frame;
  const named = units.find((unit) => nameKey(unit.name) === nameKey(name));
  const plain = {
    ...units[0],
    rankGain: unitTable.usualRankGain,
    rankStrength: 0,
    shieldGate: 0,
    sprint: 1,
  };
  const known = named ?? plain;
  const rankGain = { ...unitTable.usualRankGain, ...known.rankGain, ...rank30Gain };
  const unit = {
    ...known,
    pools: { health, shield, armor, energy },
    rankGain: shield > 0 ? rankGain : { ...rankGain, shield: 0 },
    sprint: sprint ?? known.sprint,
  };

  const items: typeof mods = [...mods, ...buffs];
  const slots = items.map(({ name: own, rank: level, maxRank = level ?? 0, effects }, slot) => ({
    mod: makeMod({
      key: String(slot),
      name: own,
      maxRank,
      unitEffects: Object.entries(effects).map(([stat, value]) => effect(statNamed(stat), value)),
    }),
    rank: level ?? maxRank,
  }));
  return { ...newUnitBuild(unit), rank, slots };
}

export function measureFrame(
  roster: Roster,
  one: MechanicsCase,
  quantity: string,
  when: When,
): number | undefined {
  // A case's effective health leaves out shields, so it is asked of the same frame without any.
  const frame = { ...one.frame, ...(quantity === "frame.effectiveHealth" && { shield: 0 }) };
  const build = frameBuild(roster, frame, one);
  if (quantity.startsWith("frame.")) {
    const figure = UNIT_FIGURES.find((id) => quantity === `frame.${id}`);
    if (!figure) throw new Error(`no quantity is called ${quantity}`);
    return unitScore(build, figure);
  }
  const paid = when.baseCost ?? when.drain;
  if (paid === undefined) throw new Error(`${quantity} needs a baseCost`);
  const { costs } = scaleAbility(
    { id: "", tags: [], groups: [], cost: paid, drain: paid },
    casterOf(build),
  );
  return costs.find(({ kind }) => kind === (quantity === "abilityCost" ? "cost" : "drain"))?.value;
}

export const isFrameQuantity = (quantity: string) =>
  /^(frame\.|abilityCost$|channelledDrain$)/.test(quantity);
