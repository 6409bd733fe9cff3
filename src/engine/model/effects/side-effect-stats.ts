/** The stats of what a mod or arcane adds beside the weapon's own hits. Only a fight reads them. */

export const SIDE_EFFECT_SHARES = [
  /** That a status brings a random one, and that a hit does. */
  "randomStatusChance",
  "randomStatusOnHit",
  /** That a combined status at its cap also causes one of its elements. */
  "splitStatusChance",
  "coldSpreadChance",
  /** Of a hit on an enemy full of Radiation, dealt to all within `echoMetres`. */
  "echoShare",
  "explodeChance",
  /** Of a swing that causes a status, dealt around the player. */
  "shockwaveShare",
  /** Of the explosion's area. */
  "napalmArea",
  /** Of the other enemies' armour and shields, gone with each kill. */
  "stripOnKill",
  /** Of a missed shot's ammo. */
  "missRefund",
  // Of the dead enemy's health, dealt within `deathMetres`.
  "deathBlastShare",
  "deathImpactShare",
] as const;

export const SIDE_EFFECT_AMOUNTS = [
  "damageOnStatus",
  /** On one hit of an attack. Only elemental mods raise it. */
  "storedDamage",
  /** Cold stacks for each Puncture status, on all within `coldMetres`. */
  "coldOnPuncture",
  "coldMetres",
  "echoMetres",
  "napalmDamage",
  "napalmSeconds",
  "deathBlast",
  "deathCorrosive",
  "deathMagnetic",
  "deathMetres",
  "deathCooldown",
] as const;
