/** How an unmodded weapon stands among the others of its class. */

import { newBuild } from "#engine/model/builds/weapon-build.ts";
import type { StatFigureId } from "#engine/model/builds/weapon-goals.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import type { FireMode, Weapon } from "#engine/model/catalogue/types.ts";
import { openingMode } from "#engine/model/items/modes.ts";
import { modularWeapons } from "#engine/model/items/modular.ts";
import { sum } from "#engine/shared/numbers.ts";
import { isDamageKnown } from "../hit/base-stats.ts";
import { STAT_RULES } from "./stat-figures.ts";
import { weaponFiguresOf } from "./weapon-figures.ts";

const AXES = [
  "damage",
  "critChance",
  "critMultiplier",
  "statusChance",
  "fireRate",
  "attackSpeed",
  "magazine",
  "reloadSeconds",
  "range",
] as const satisfies ("damage" | StatFigureId)[];

export type AxisId = (typeof AXES)[number];

/** A smaller class is compared with its whole category. */
const FEWEST_PEERS = 5;

interface Axis {
  id: AxisId;
  value: number;
  median: number;
  /** The share of its peers that it beats; a tie counts half. */
  rank: number;
}

interface ClassProfile {
  among: "class" | "category";
  peerCount: number;
  axes: Axis[];
}

function figuresOf(weapon: Weapon, mode: FireMode): Partial<Record<AxisId, number>> {
  const build = newBuild(weapon, mode);
  if (!isDamageKnown(build)) return {};
  const { stats, attacks } = weaponFiguresOf(build, "arsenal");
  return {
    ...Object.fromEntries(stats.map(({ id, base }) => [id, base])),
    damage: sum(attacks.map(({ total }) => total.base)),
  };
}

export function axisOf(id: AxisId, value: number, others: readonly number[]): Axis {
  const sign = id !== "damage" && STAT_RULES[id].lessIsBetter ? -1 : 1;
  const sorted = others.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return {
    id,
    value,
    median: (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2,
    rank: sum(others.map((other) => (1 + sign * Math.sign(value - other)) / 2)) / others.length,
  };
}

/** Each peer is taken in the mode that its builder opens with. */
export function classProfile(catalogue: Catalogue, weapon: Weapon, mode: FireMode): ClassProfile {
  const category = [...catalogue.weapons, ...modularWeapons(catalogue.parts)].filter(
    (other) =>
      other.id !== weapon.id &&
      other.category === weapon.category &&
      !other.melee === !weapon.melee,
  );
  const ofClass = category.filter(({ className }) => className === weapon.className);
  const among = ofClass.length < FEWEST_PEERS ? "category" : "class";
  const peers = (among === "class" ? ofClass : category).map((peer) =>
    figuresOf(peer, openingMode(peer)),
  );
  const own = figuresOf(weapon, mode);
  return {
    among,
    peerCount: peers.length,
    axes: AXES.flatMap((id) => {
      const [value, others] = [own[id], peers.flatMap((figures) => figures[id] ?? [])];
      return value === undefined || others.length === 0 ? [] : axisOf(id, value, others);
    }),
  };
}
