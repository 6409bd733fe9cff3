/** Lines of melee mods that change how the weapon is played. Keys are as in prose.ts. */
import type { Condition } from "#engine/model/effects/conditions.ts";
import { type Effect, effect } from "#engine/model/effects/effects.ts";

const ON_TENNOKAI: Condition[] = ["tennokai", "heavyAttack"];

const tennokai = (more: (numbers: number[]) => Effect[]) => ({
  effects: (numbers: number[]) => [effect("enablesTennokai", 1), ...more(numbers)],
});

export const MELEE_PROSE: Record<
  string,
  { effects(numbers: number[]): Effect[]; partly?: boolean }
> = {
  "Enables Tennokai.": tennokai(() => []),
  "Enables Tennokai. Opportunities occur every # melee hits instead of at random.": tennokai(
    ([presses]) => [effect("tennokaiEvery", presses)],
  ),
  "Enables Tennokai. Increases status chance by #% on Tennokai attacks.": tennokai(([chance]) => [
    effect("statusChance", chance / 100, { when: ON_TENNOKAI }),
  ]),
  "Enables Tennokai. Increases opportunity chance by #% and critical damage by #% for Tennokai attacks.":
    tennokai(([chance, damage]) => [
      effect("tennokaiChance", chance / 100),
      effect("critDamage", damage / 100, { when: ON_TENNOKAI }),
    ]),
  "Enables Tennokai. Increases Tennokai damage by #%.": tennokai(([damage]) => [
    effect("damage", damage / 100, { when: ON_TENNOKAI }),
  ]),
  // Each opportunity is taken at once, so the length of its window changes nothing.
  "Enables Tennokai. Increases opportunity window to #s and melee range by #m for Tennokai attacks.":
    tennokai(([, metres]) => [effect("range", metres, { when: ON_TENNOKAI })]),
  "Enables Tennokai. Tennokai kills grant an additional #s Tennokai opportunity and increase Tennokai damage by #%. CURSE: Suffer # Heat Damage/s for #s.":
    tennokai(([, damage]) => [
      effect("chainsTennokai", 1),
      effect("damage", damage / 100, { when: ["onHeavyKill", ...ON_TENNOKAI] }),
    ]),
  "On Melee Electricity Status: #% chance for elemental Melee Status Effects to apply to enemies within #m for #s. Cannot refresh while active.":
    {
      effects: ([, metres]) => [
        effect("influenceMetres", metres, { when: ["onElectricityStatus"] }),
      ],
    },
  "#% chance to increase Melee Combo Counter when Slash Status deals damage.": {
    effects: ([chance]) => [effect("comboOnSlashTick", chance / 100)],
  },
  "When Combo Multiplier reaches #x, Heavy attacks apply a random Status Effect to enemies hit.": {
    effects: ([combo]) => [effect("heavyStatusCombo", combo)],
  },
  // No source gives its radius, so it counts only on the enemies that are struck.
  "Heavy Attacks electrify nearby enemies for Electricity Damage equal to #% of weapon damage.": {
    effects: ([share]) => [effect("heavyDischarge", share / 100)],
    partly: true,
  },
  "#% Chance to explode on Bounce (Disables Punch Through)": {
    effects: ([chance]) => [effect("bounceExplosion", chance / 100)],
  },
  "# Blast Radius": {
    effects: ([metres]) => [effect("blastMetres", metres, { when: ["thrownAttack"] })],
  },
  // A throw is detonated at the first enemy, before it can bounce on.
  "# Bounce": { effects: () => [] },
};
