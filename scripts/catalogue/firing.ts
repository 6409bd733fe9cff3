/** How a gun fires: data/firing.json, its Incarnon gauge, and the rules for explosions. */
import type { Attack, FireMode, Gauge, Spool, TriggerType } from "#engine/model/catalogue/types.ts";
import { moddedMode } from "#engine/model/items/modes.ts";
import { readTable } from "./tables.ts";

const table = readTable<{
  spool: Record<string, [start: number, step: number]>;
  beamRampStart: Record<string, number>;
  shellReload: Record<string, [fixed: number, perShell: number]>;
  /** By weapon for its main mode, or as "Weapon (Incarnon)" or "Weapon (Mode)". */
  spreadDegrees: Record<string, number>;
}>("firing");

type GaugeRow = Pick<Gauge, "chargedBy" | "count">;

function spoolOf(weapon: string): Spool | undefined {
  const row = table.spool[weapon];
  return row && { start: row[0], step: row[1], end: 1 };
}

export function withFiring(weapon: string, modes: FireMode[], gauge?: GaugeRow): FireMode[] {
  const main = moddedMode(modes, modes[0]);
  const shells = table.shellReload[weapon];
  const rampStart = table.beamRampStart[weapon];
  const spool = spoolOf(weapon);
  return modes.map((mode) => {
    const isMain = mode.name === main.name;
    const spread =
      table.spreadDegrees[`${weapon} (${mode.incarnon ? "Incarnon" : mode.name})`] ??
      (isMain ? table.spreadDegrees[weapon] : undefined);
    return {
      ...mode,
      ...(spread !== undefined && { spreadDegrees: spread }),
      ...(spool && isMain && { spool }),
      ...(rampStart && mode.trigger === "held" && { beamRampStart: rampStart }),
      ...(shells && !mode.incarnon && { shellReload: { fixed: shells[0], perShell: shells[1] } }),
      ...(gauge && mode.incarnon && { gauge: { ...gauge, weakPointWorth: 1, chargedIn: main.id } }),
    };
  });
}

/**
 * A projectile that explodes stops at the first body, whatever the mods, unless it has punch through
 * of its own. Primary Compression raises both the hit and the explosion, but not on a beam.
 */
export function withExplosionRules(
  attacks: Attack[],
  trigger: TriggerType,
  isHitScan: boolean,
): Attack[] {
  if (!attacks.some(({ radial }) => radial)) return attacks;
  return attacks.map((attack) => ({
    ...attack,
    compression: trigger === "held" ? "none" : "multiplying",
    takesPunchThrough: !attack.radial && (isHitScan || attack.punchThrough > 0),
  }));
}
