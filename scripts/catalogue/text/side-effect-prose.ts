/** Lines that add something beside the weapon's own hits. Keys are as in prose.ts, and data/mods.json has the sources. */
import type { Condition } from "#engine/model/effects/conditions.ts";
import { type Effect, effect } from "#engine/model/effects/effects.ts";
import type { Stat } from "#engine/model/effects/stats.ts";

/** Not on the cards. */
const COMBUSTION_METRES_PER_DAMAGE = 18 / 600;
const NAPALM_DAMAGE_PER_PERCENT = 150 / 30;

const gives = (
  amounts: (numbers: number[]) => Partial<Record<Stat, number>>,
  ...when: Condition[]
) => ({
  effects: (numbers: number[]): Effect[] =>
    Object.entries(amounts(numbers)).map(([stat, value]) => effect(stat as Stat, value, { when })),
});

const onDeath = (stat: Stat) =>
  gives(([damage, health, metres]) => ({
    [stat]: damage,
    deathBlastShare: health / 100,
    deathMetres: metres,
  }));

export const SIDE_EFFECT_PROSE = {
  "Enemies explode on death, dealing # Corrosive Damage (#% Enemy Max Health) in a #m radius.":
    onDeath("deathCorrosive"),
  "Enemies explode on death, dealing # Magnetic Damage (#% Enemy Max Health) in a #m radius.":
    onDeath("deathMagnetic"),
  "Enemies explode on death, dealing # Blast Damage (#% Enemy Max Health) in a #m radius.":
    onDeath("deathBlast"),
  "Enemies killed explode, dealing # Damage shortly after death.": gives(([damage]) => ({
    deathBlast: damage,
    deathMetres: damage * COMBUSTION_METRES_PER_DAMAGE,
  })),
  "Lethal ground attacks cause enemies to explode dealing #": gives(
    ([damage]) => ({ deathBlast: damage }),
    "onFinisher",
  ),
  "(#% Enemy Max Health) Blast Damage": gives(
    ([health]) => ({ deathBlastShare: health / 100 }),
    "onFinisher",
  ),
  "in a #m radius.": gives(([metres]) => ({ deathMetres: metres }), "onFinisher"),
  "Set: Lifted enemies explode on death, dealing #% Enemy Max Health as Impact Damage in a #m radius. Cooldown: #s":
    gives(
      ([health, metres, seconds]) => ({
        deathImpactShare: health / 100,
        deathMetres: metres,
        deathCooldown: seconds,
      }),
      "targetLifted",
    ),

  "#% Chance to Explode (Use with Caution)": gives(([chance]) => ({ explodeChance: chance / 100 })),
  "Rockets disperse napalm, inflicting #% damage over #s across #% of the explosion area.": gives(
    ([percent, seconds, area]) => ({
      napalmDamage: percent * NAPALM_DAMAGE_PER_PERCENT,
      napalmSeconds: seconds,
      napalmArea: area / 100,
    }),
  ),
  "On hitting enemies afflicted by # stacks of Radiation: Deal #% of the hit damage to enemies within #m.":
    gives(([, share, metres]) => ({ echoShare: share / 100, echoMetres: metres })),
  "On Status Effect: #% chance to deal #% Weapon Damage to enemies within #m.": gives(
    ([, share]) => ({ shockwaveShare: share / 100 }),
  ),
  "On Status Effect: Deals # Damage matching the Damage Type of the Status Effect": gives(
    ([damage]) => ({ damageOnStatus: damage }),
  ),
  "Converts #% of Energy used to up to # Bonus Damage on next Melee Attack.": gives(
    ([, damage]) => ({ storedDamage: damage }),
    "onAbilityCast",
  ),
  "Killing enemies reduces the Armor and Shields of other enemies within Affinity Range by #%.":
    gives(([share]) => ({ stripOnKill: share / 100 })),
  "Only consume ammo when dealing damage.": gives(() => ({ missRefund: 1 })),

  "On Status Effect: #% chance to trigger a second random Status Effect.": gives(([chance]) => ({
    randomStatusChance: chance / 100,
  })),
  "Alternate Fire applies a random Status Effect to enemies hit.": gives(
    () => ({ randomStatusOnHit: 1 }),
    "unlockedShot",
  ),
  "If an enemy has # stacks of a combined Status Effect, inflicting the same Status Effect again has a #% chance to inflict one of the base Status Effects it is composed of.":
    gives(([, chance]) => ({ splitStatusChance: chance / 100 })),
  "On Cold Status Effect: #% chance to spread that status to other enemies within #m.": gives(
    ([chance]) => ({ coldSpreadChance: chance / 100 }),
  ),
  "On Puncture: Apply # Cold stacks on targets within #m.": gives(([stacks, metres]) => ({
    coldOnPuncture: stacks,
    coldMetres: metres,
  })),
};
