/** What several riders share. */
import type { Blow } from "../../rules/common/blow.ts";
import type { Foe } from "../../rules/common/rule-set.ts";
import type { Arena } from "../core/arena.ts";

/** Deals damage that rolls nothing to one enemy. */
export function wound(arena: Arena, foe: Foe, blow: Blow, damage: number, onHead = false): void {
  if (foe.health === 0 || damage <= 0) return;
  arena.instances++;
  foe.hit(blow, damage, onHead, 0);
}

/** Like `Arena.splash`, but the damage falls in a line to nothing at the edge. */
export function fadingSplash(
  arena: Arena,
  spot: number,
  radius: number,
  blow: Blow,
  damage: number,
): void {
  const { spots, metres } = arena.layout.around(spot);
  for (let next = 0; next < spots.length && metres[next] < radius; next++)
    wound(arena, arena.foeAt(spots[next]), blow, damage * (1 - metres[next] / radius));
}
