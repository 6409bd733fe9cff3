/** What mods and arcanes add beside the weapon's own hits. The riders play it, and the steady-state model takes its mean. */
import { STAT, type Totals } from "#engine/model/effects/stats.ts";
import type { Target } from "#engine/model/enemies/target.ts";
import { atLeastZero, lesser, round } from "#engine/shared/numbers.ts";
import type { RuleSet } from "../rules/common/rule-set.ts";
import { factionFactor } from "./formula.ts";
import type { Setup } from "./setup.ts";
import { statsIn } from "./stat-groups.ts";

export const EXTRA_HITS = [
  { stat: "extraToxinHit", type: "toxin" },
  { stat: "extraHeatHit", type: "heat" },
  { stat: "extraColdHit", type: "cold" },
  { stat: "extraVoidHit", type: "void" },
] as const;

const EXTRA_STATS = Int32Array.from(EXTRA_HITS, ({ stat }) => STAT[stat]);

const READ = Int32Array.from(
  [...statsIn("sideEffects"), ...EXTRA_HITS.map(({ stat }) => stat)],
  (stat) => STAT[stat],
);

// The figures below are the same at every rank. data/mods.json has their sources.
/** The stacks that Primary Debilitate and Secondary Irradiate wait for. */
export const FULL_STACKS = 10;
/** A random status is one of the types before Void, evenly. */
export const RANDOM_STATUSES = STAT.void;
export const CONTAGION_METRES = 6;
export const ARROW_BLAST = { damage: 250, metres: 10 };
export const SHOCKWAVE = { chance: 0.5, metres: 6, perCombo: 0.25 };
export const NAPALM_STATUS_CHANCE = 0.68;

/** An explosion on death leaves out the health that the Steel Path adds. */
export const healthBehindDeaths = (rules: RuleSet, target: Target) =>
  rules.defences({ ...target, steelPath: false }).health;

/** Writes the damage of an explosion on death, by type. */
export function deathDamage(totals: Totals, health: number, damage: Float64Array): Float64Array {
  damage[STAT.impact] = totals[STAT.deathImpactShare] * health;
  damage[STAT.blast] = totals[STAT.deathBlast] + totals[STAT.deathBlastShare] * health;
  damage[STAT.corrosive] = totals[STAT.deathCorrosive];
  damage[STAT.magnetic] = totals[STAT.deathMagnetic];
  return damage;
}

/** A field with the name of a stat is its total. */
export class SideEffects {
  /** False for most builds, which can then skip all this. */
  isAny = false;
  /** In the order of `EXTRA_HITS`. */
  readonly extraHits = new Float64Array(EXTRA_HITS.length);
  /** An explosion on death: its damage, and its share of the enemy's health. */
  deathFlat = 0;
  deathShare = 0;
  deathMetres = 0;
  deathCooldown = 0;
  damageOnStatus = 0;
  randomStatusChance = 0;
  randomStatusOnHit = 0;
  splitStatusChance = 0;
  coldSpreadChance = 0;
  coldOnPuncture = 0;
  coldMetres = 0;
  echoShare = 0;
  echoMetres = 0;
  explodeChance = 0;
  shockwaveShare = 0;
  /** One tick of a rocket's fire. Only damage mods, faction damage and a Kuva weapon's bonus raise it. */
  napalmDamage = 0;
  napalmTicks = 0;
  napalmMetres = 0;
  private readonly setup: Setup;

  constructor(setup: Setup) {
    this.setup = setup;
  }

  load(totals: Totals, radiusScale: number): void {
    const wasAny = this.isAny;
    let read = 0;
    while (read < READ.length && !(totals[READ[read]] > 0)) read++;
    this.isAny = read < READ.length;
    if (!this.isAny && !wasAny) return;
    for (let kind = 0; kind < EXTRA_HITS.length; kind++)
      this.extraHits[kind] = totals[EXTRA_STATS[kind]];
    this.deathFlat =
      totals[STAT.deathBlast] + totals[STAT.deathCorrosive] + totals[STAT.deathMagnetic];
    this.deathShare = totals[STAT.deathBlastShare] + totals[STAT.deathImpactShare];
    this.deathMetres = totals[STAT.deathMetres];
    this.deathCooldown = totals[STAT.deathCooldown];
    this.damageOnStatus = totals[STAT.damageOnStatus];
    this.randomStatusChance = lesser(totals[STAT.randomStatusChance], 1);
    this.randomStatusOnHit = lesser(totals[STAT.randomStatusOnHit], 1);
    this.splitStatusChance = lesser(totals[STAT.splitStatusChance], 1);
    this.coldSpreadChance = lesser(totals[STAT.coldSpreadChance], 1);
    this.coldOnPuncture = totals[STAT.coldOnPuncture];
    this.coldMetres = totals[STAT.coldMetres];
    this.echoShare = totals[STAT.echoShare];
    this.echoMetres = totals[STAT.echoMetres];
    this.explodeChance = lesser(totals[STAT.explodeChance], 1);
    this.shockwaveShare = totals[STAT.shockwaveShare];
    this.napalmDamage = totals[STAT.napalmDamage];
    if (this.napalmDamage > 0) this.loadNapalm(totals, radiusScale);
  }

  private loadNapalm(totals: Totals, radiusScale: number): void {
    const { attacks, bonusElementFactor } = this.setup;
    const radius = attacks.find(({ radial }) => radial)?.falloff?.end ?? 0;
    this.napalmDamage *=
      atLeastZero(1 + totals[STAT.damage]) * factionFactor(totals) * bonusElementFactor;
    this.napalmTicks = round(totals[STAT.napalmSeconds]);
    this.napalmMetres = radius * radiusScale * Math.sqrt(totals[STAT.napalmArea]);
  }
}
