import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { MeleeStats } from "#engine/model/catalogue/types.ts";
import { tennokaiChance } from "../../hit/melee-pace.ts";
import type { Battle } from "../core/battle.ts";
import { heavyMoves, type Move, ownMove, styleMoves } from "./moves.ts";

/** The moves of a build in one form of its weapon. Those that it never makes are left out. */
export interface Repertoire {
  /** What builds the combo. */
  light: Move | undefined;
  /** What spends it, in turn. */
  heavy: Move[];
  tennokai: Move[];
}

/** `isEntry` asks for the normal form of an Incarnon weapon, which needs both a combo and a heavy attack. */
export function repertoireOf(
  battle: Battle,
  build: WeaponBuild,
  melee: MeleeStats,
  isEntry: boolean,
): Repertoire {
  const moves = styleMoves(battle, build, melee);
  const [first] = moves;
  if (first.isHeavy)
    return { light: isEntry ? ownMove(battle, build) : undefined, heavy: moves, tennokai: [] };
  const hasTennokai =
    build.mode.melee === "swing" &&
    melee.heavies.length > 0 &&
    tennokaiChance(first.form.totals) > 0;
  return {
    light: first,
    heavy: isEntry && !hasTennokai ? heavyMoves(battle, build, melee, false) : [],
    tennokai: hasTennokai ? heavyMoves(battle, build, melee, true) : [],
  };
}
