/** A beast's claws. The game's data lacks them, so they are weapons whose damage the player enters. */
import { idOf, makeAttack, makeMode, makeWeapon } from "../catalogue/defaults.ts";
import type { Weapon } from "../catalogue/types.ts";
import { damageVector } from "../effects/damage-types.ts";

const claws = (name: string, ...tags: string[]): Weapon =>
  makeWeapon({
    name,
    category: "companion",
    className: "Beast Claws",
    tags: ["Beast Claws", name, ...tags],
    melee: {
      heavyMultiplier: 0,
      slideMultiplier: 0,
      windUpSeconds: 0,
      comboSeconds: 0,
      range: 0,
      maxCombo: 1,
      combos: [],
    },
    modes: [
      makeMode({
        name: "Normal Attack",
        trigger: "melee",
        melee: "swing",
        doubt: "unknownDamage",
        attacks: [makeAttack({ name: "Normal Attack", damage: damageVector({}) })],
      }),
    ],
  });

export const CLAWS = [
  claws("Kubrow Claws"),
  claws("Kavat Claws"),
  claws("Helminth Claws", "Kubrow Claws"),
];

export function clawsId(tags: readonly string[]): string {
  if (tags.includes("Helminth Charger")) return idOf("Helminth Claws");
  return idOf(tags.includes("Kavat") ? "Kavat Claws" : "Kubrow Claws");
}
