/** The Arsenal's figures other than damage. `low` is explained in hit/formula.ts. */

import type { StatFigureId } from "#engine/model/builds/weapon-goals.ts";
import type { Weapon } from "#engine/model/catalogue/types.ts";
import { STAT, type Totals } from "#engine/model/effects/stats.ts";
import { critChance, critMultiplier, multishot, statusChance } from "../hit/formula.ts";
import { comboLife } from "../hit/melee-pace.ts";
import {
  chargeSeconds,
  fireRate,
  magazineSize,
  reloadSeconds,
  shortened,
  shotRate,
} from "../hit/rates.ts";
import type { Setup } from "../hit/setup.ts";
import type { StatGroup } from "../hit/stat-groups.ts";

interface StatRule {
  group: StatGroup;
  lessIsBetter?: true;
  /** Undefined where the weapon has no such figure. */
  read(setup: Setup, totals: Totals, weapon: Weapon, low?: Totals): number | undefined;
}

const isGun = ({ trigger }: Setup) => trigger !== "melee";

export const STAT_RULES: Record<StatFigureId, StatRule> = {
  critChance: {
    group: "critChance",
    read: (setup, totals) => critChance(setup, setup.attacks[0], totals),
  },
  critMultiplier: {
    group: "critMultiplier",
    read: (setup, totals, _, low) => critMultiplier(setup, setup.attacks[0], totals, low),
  },
  statusChance: {
    group: "statusChance",
    read: (setup, totals) => statusChance(setup, setup.attacks[0], totals),
  },
  multishot: {
    group: "multishot",
    read(setup, totals) {
      const [main] = setup.attacks;
      return isGun(setup) || main.pellets > 1 ? multishot(main, totals) : undefined;
    },
  },
  fireRate: {
    group: "rate",
    read(setup, totals) {
      if (!isGun(setup)) return undefined;
      // The Arsenal gives a burst weapon's real rate, but leaves charging and drawing out.
      if (setup.view === "dealt" || setup.burst > 1) return shotRate(setup, totals);
      return setup.fireRate > 0 ? fireRate(setup, totals) : undefined;
    },
  },
  attackSpeed: {
    group: "rate",
    read: (setup, totals) => (isGun(setup) ? undefined : fireRate(setup, totals)),
  },
  chargeSeconds: {
    group: "rate",
    lessIsBetter: true,
    read: (setup, totals) => (setup.chargeSeconds > 0 ? chargeSeconds(setup, totals) : undefined),
  },
  magazine: {
    group: "magazine",
    read: (setup, totals) => (setup.magazine > 0 ? magazineSize(setup, totals) : undefined),
  },
  reloadSeconds: {
    group: "reload",
    lessIsBetter: true,
    read: (setup, totals, _, low) =>
      setup.magazine > 0 || setup.trigger === "bow" ? reloadSeconds(setup, totals, low) : undefined,
  },
  punchThrough: {
    group: "punchThrough",
    read: ({ attacks }, totals) => attacks[0].punchThrough + totals[STAT.punchThrough] || undefined,
  },
  range: {
    group: "range",
    read: (_, totals, { melee }) => (melee?.range ? melee.range + totals[STAT.range] : undefined),
  },
  comboSeconds: {
    group: "comboDuration",
    read: (_, totals, { melee }) => (melee?.comboSeconds ? comboLife(melee, totals) : undefined),
  },
  windUpSeconds: {
    group: "windUp",
    lessIsBetter: true,
    read: (_, totals, { melee }) =>
      melee?.windUpSeconds ? shortened(melee.windUpSeconds, totals[STAT.windUpSpeed]) : undefined,
  },
};
