/** The figures of the sheet that are not damage. `low` is as in hit.ts. */
import type { StatFigureId } from "#engine/model/builds/weapon-goals.ts";
import type { Weapon } from "#engine/model/catalogue/types.ts";
import { STAT, type Stat, type Totals } from "#engine/model/effects/stats.ts";
import { atLeastZero } from "#engine/shared/numbers.ts";
import { critChance, critMultiplier, multishot, statusChance } from "../hit/hit.ts";
import {
  chargeSeconds,
  fireRate,
  magazineSize,
  reloadSeconds,
  shortened,
  shotRate,
} from "../hit/rates.ts";
import type { Setup } from "../hit/setup.ts";
import {
  CRIT_CHANCE_STATS,
  CRIT_MULTIPLIER_STATS,
  MAGAZINE_STATS,
  MULTISHOT_STATS,
  RATE_STATS,
} from "./breakdown.ts";

interface StatRule {
  stats: readonly Stat[];
  lessIsBetter?: true;
  /** Undefined where the weapon has no such figure. */
  read(setup: Setup, totals: Totals, weapon: Weapon, low?: Totals): number | undefined;
}

const isGun = ({ trigger }: Setup) => trigger !== "melee";

export const STAT_RULES: Record<StatFigureId, StatRule> = {
  critChance: {
    stats: CRIT_CHANCE_STATS,
    read: (setup, totals) => critChance(setup, setup.attacks[0], totals),
  },
  critMultiplier: {
    stats: CRIT_MULTIPLIER_STATS,
    read: (setup, totals, _, low) => critMultiplier(setup, setup.attacks[0], totals, low),
  },
  statusChance: {
    stats: [
      "baseStatusChance",
      "statusChance",
      "statusChancePerCombo",
      "flatStatusChance",
      "statusFromCrit",
    ],
    read: (setup, totals) => statusChance(setup, setup.attacks[0], totals),
  },
  multishot: {
    stats: MULTISHOT_STATS,
    read(setup, totals) {
      const [main] = setup.attacks;
      return isGun(setup) || main.pellets > 1 ? multishot(main, totals) : undefined;
    },
  },
  fireRate: {
    stats: RATE_STATS,
    read(setup, totals) {
      if (!isGun(setup)) return undefined;
      // The Arsenal gives a burst weapon's real rate, but leaves charging and drawing out.
      if (setup.view === "dealt" || setup.burst > 1) return shotRate(setup, totals);
      return setup.fireRate > 0 ? fireRate(setup, totals) : undefined;
    },
  },
  attackSpeed: {
    stats: RATE_STATS,
    read: (setup, totals) => (isGun(setup) ? undefined : fireRate(setup, totals)),
  },
  chargeSeconds: {
    stats: RATE_STATS,
    lessIsBetter: true,
    read: (setup, totals) => (setup.chargeSeconds > 0 ? chargeSeconds(setup, totals) : undefined),
  },
  magazine: {
    stats: MAGAZINE_STATS,
    read: (setup, totals) => (setup.magazine > 0 ? magazineSize(setup, totals) : undefined),
  },
  reloadSeconds: {
    stats: ["reloadSpeed"],
    lessIsBetter: true,
    read: (setup, totals, _, low) =>
      setup.magazine > 0 || setup.trigger === "bow" ? reloadSeconds(setup, totals, low) : undefined,
  },
  punchThrough: {
    stats: ["punchThrough"],
    read: ({ attacks }, totals) => attacks[0].punchThrough + totals[STAT.punchThrough] || undefined,
  },
  range: {
    stats: ["range"],
    read: (_, totals, { melee }) => (melee?.range ? melee.range + totals[STAT.range] : undefined),
  },
  comboSeconds: {
    stats: ["comboDuration", "comboSeconds"],
    read: (_, totals, { melee }) =>
      melee?.comboSeconds
        ? atLeastZero(
            melee.comboSeconds * (1 + totals[STAT.comboDuration]) + totals[STAT.comboSeconds],
          )
        : undefined,
  },
  windUpSeconds: {
    stats: ["windUpSpeed"],
    lessIsBetter: true,
    read: (_, totals, { melee }) =>
      melee?.windUpSeconds ? shortened(melee.windUpSeconds, totals[STAT.windUpSpeed]) : undefined,
  },
};
