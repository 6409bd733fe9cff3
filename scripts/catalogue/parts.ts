import { makeAttack, makeMode } from "#engine/model/catalogue/defaults.ts";
import type { Parts } from "#engine/model/catalogue/parts.ts";
import type { Weapon } from "#engine/model/catalogue/types.ts";
import { damageVector } from "#engine/model/effects/damage-types.ts";
import { withExplosionRules } from "./firing.ts";
import { usualStatsOf } from "./melee.ts";
import { uncountedTraits, withPassives } from "./passives.ts";
import { tables } from "./tables.ts";

const { modular } = tables;

/** Every part, with the `uniqueName` under which the package translates it. */
export const partRows = [
  ...modular.chambers,
  ...modular.kitgunGrips,
  ...modular.loaders,
  ...modular.strikes,
  ...modular.zawGrips,
  ...modular.links,
  ...modular.prisms,
  ...modular.scaffolds,
  ...modular.braces,
];

const parts = <Row extends { uniqueName: string }>(rows: Row[]) =>
  rows.map(({ uniqueName: _, ...part }) => part);

/** A kitgun's name in data/passives.json. */
export const kitgunName = (chamber: string, modPool: string) =>
  `${chamber} (${modPool === "pistol" ? "Secondary" : "Primary"})`;

export const compileParts = (weapons: readonly Weapon[]): Parts => ({
  chambers: parts(modular.chambers),
  kitgunGrips: parts(modular.kitgunGrips),
  loaders: parts(modular.loaders),
  kitgunForms: modular.kitgunForms.map(({ chamber, grip, modPool, maxAmmo, modes, ...odds }) => ({
    chamber,
    grip,
    modPool,
    maxAmmo,
    uncounted: uncountedTraits(kitgunName(chamber, modPool)),
    modes: withPassives(
      kitgunName(chamber, modPool),
      modes.map((mode) => {
        const attacks = mode.attacks.map((attack) =>
          makeAttack({ ...attack, ...odds, damage: damageVector(attack.damage) }),
        );
        return makeMode({ ...mode, attacks: withExplosionRules(attacks, mode.trigger, false) });
      }),
    ),
  })),
  strikes: parts(modular.strikes).map((strike) => ({
    ...strike,
    damage: damageVector(strike.damage),
  })),
  zawClasses: [
    ...new Set(modular.strikes.flatMap((own) => [own.oneHandedStance, own.twoHandedStance])),
  ].map((stance) => ({ stance, melee: usualStatsOf(stance, weapons) })),
  zawGrips: parts(modular.zawGrips),
  links: parts(modular.links),
  prisms: parts(modular.prisms),
  scaffolds: parts(modular.scaffolds),
  braces: parts(modular.braces),
});
