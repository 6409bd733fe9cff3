/** The riders of single melee weapons and their augments. */

import { DAMAGE_TYPES } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import type { Battle } from "../core/battle.ts";
import type { Hit, Rider } from "../core/rider.ts";

const isHeavyOnLiving = ({ form, foe, by }: Hit) =>
  form.profile.setup.heavy && by !== "copy" && foe.health > 0;

/** Harmony's. */
export function endedStatuses({ build }: Battle): Rider | undefined {
  if (!build.weapon.melee?.heavyEndsStatuses) return undefined;
  return {
    afterHit(hit) {
      if (isHeavyOnLiving(hit) && !hit.form.profile.setup.isSlam) hit.foe.dealTicksLeft?.();
    },
  };
}

/** Amanata Pressure's. We take each physical and elemental status to be as likely. */
export function randomStatus({ forms, dice, striker }: Battle): Rider | undefined {
  const [{ totals, profile }] = forms;
  const level = totals[STAT.heavyStatusCombo];
  if (level <= 0) return undefined;
  const types = [...DAMAGE_TYPES.keys()].filter(
    (type) => type < STAT.void && profile.catches[type],
  );
  const random = dice.for("random status");
  return {
    afterHit(hit) {
      if (types.length > 0 && isHeavyOnLiving(hit) && hit.form.profile.setup.combo >= level)
        striker.cause(hit, types[Math.floor(random.next() * types.length)]);
    },
  };
}

/** Static Discharge's: a share of the ordinary hit, once for a whole heavy attack. */
export function discharge({ forms, arena }: Battle): Rider | undefined {
  const share = forms[0].totals[STAT.heavyDischarge];
  if (share <= 0) return undefined;
  const blow = arena.newBlow({ kind: "extra", type: "electricity" }, STAT.electricity);
  return {
    afterHit(hit) {
      if (!isHeavyOnLiving(hit) || hit.form.profile.setup.isSlam) return;
      const { attack } = hit.part;
      arena.instances++;
      hit.foe.hit(blow, (share * hit.weight * attack.damageAt(0)) / attack.swing, false, 0);
    },
  };
}

/** The Venato Prime's. */
export function addedTau({ forms, striker }: Battle): Rider | undefined {
  const [{ totals, profile }] = forms;
  if (totals[STAT.tauOnStatus] <= 0 || !profile.catches[STAT.tau]) return undefined;
  return {
    afterHit(hit) {
      if (hit.caused !== 0) striker.cause(hit, STAT.tau);
    },
  };
}
