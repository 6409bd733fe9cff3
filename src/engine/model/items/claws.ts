/** A beast's claws. The game's data lacks them, so they are weapons whose damage the player enters. */
import { makeAttack, makeMelee, makeMode, makeWeapon } from "../catalogue/defaults.ts";
import type { Weapon } from "../catalogue/types.ts";
import { damageVector } from "../effects/damage-types.ts";

const claws = (name: string, ...tags: string[]): Weapon =>
  makeWeapon({
    name,
    category: "companion",
    className: "Beast Claws",
    tags: ["Beast Claws", name, ...tags],
    melee: makeMelee({ maxCombo: 1 }),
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
