/** What a press of a button does, as the steps that the routine plays one by one. */

import { heavyModeOf, striking, styleOf, throwModeOf } from "#engine/model/builds/play-style.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { FireMode, MeleeStats } from "#engine/model/catalogue/types.ts";
import type { DamageType } from "#engine/model/effects/damage-types.ts";
import { STAT } from "#engine/model/effects/stats.ts";
import { leadOf, ONE_SWING, withTennokai } from "../../hit/melee-loop.ts";
import { type Lead, SWING_SECONDS } from "../../hit/melee-pace.ts";
import type { Battle } from "../core/battle.ts";
import type { Form } from "../core/form.ts";

/** One strike, shot or explosion. */
export interface Step {
  form: Form;
  strength: number;
  forced: number[];
  /** The combo points for each enemy that it hits. */
  points: number;
  /** The stat that gives its chance, where it does not always happen. */
  chanceStat?: number;
}

export interface Move extends Lead {
  /** The form whose speed and stats the move goes by. */
  form: Form;
  isHeavy: boolean;
  /** The steps of one beat land at once. Beats are spaced evenly. */
  beats: Step[][];
  /** Of each beat, at attack speed 1. */
  beatSeconds: number;
}

const NO_LEAD: Lead = { windUpSeconds: 0, jumpSeconds: 0 };

function stepOf(form: Form, strength = 1, points = 0, procs: readonly DamageType[] = []): Step {
  const forced = procs.map((type) => STAT[type]).filter((type) => form.profile.catches[type]);
  return { form, strength, forced, points };
}

/** The stance combo, or a mode that is one move, such as a slam. */
export function ownMove(battle: Battle, build: WeaponBuild): Move {
  const form = battle.newForm(build);
  const { heavy, stance } = form.profile.setup;
  const { hits, seconds } = stance ?? ONE_SWING;
  return {
    ...leadOf(build, heavy),
    form,
    isHeavy: heavy,
    beats: hits.map(({ multiplier, forcedProcs }) => [
      stepOf(form, multiplier, heavy ? 0 : multiplier, forcedProcs),
    ]),
    beatSeconds: seconds / hits.length,
  };
}

/** The weapon's heavy attacks, which alternate. A Tennokai attack has no wind-up, as in wfsim. */
export function heavyMoves(
  battle: Battle,
  asked: WeaponBuild,
  { heavies }: MeleeStats,
  isTennokai: boolean,
): Move[] {
  const build = withTennokai(asked, isTennokai);
  const blade = battle.newForm(build, "heavy");
  const fired = new Map<string, Form>();
  function formFiring(mode: FireMode): Form {
    const form = fired.get(mode.id) ?? battle.newForm(striking(build, { ...mode, heavy: true }));
    fired.set(mode.id, form);
    return form;
  }

  return heavies.map(({ strikes }) => {
    const beats: Step[][] = [];
    for (const { multiplier, forcedProcs, fires } of strikes) {
      const mode = build.weapon.modes.find(({ id }) => id === fires);
      if (!mode || beats.length === 0) beats.push([]);
      beats[beats.length - 1].push(
        mode
          ? stepOf(formFiring(mode), multiplier)
          : stepOf(blade, multiplier / blade.profile.setup.swingMultiplier, 0, forcedProcs),
      );
    }
    const lead = isTennokai ? NO_LEAD : leadOf(build, true);
    return {
      ...lead,
      form: blade,
      isHeavy: true,
      beats,
      beatSeconds: SWING_SECONDS / beats.length,
    };
  });
}

/** The glaive hits the first enemy, may explode as it bounces off, and is detonated there. */
function withFlight(battle: Battle, build: WeaponBuild, detonation: Move): Move {
  const mode = throwModeOf(build.weapon);
  if (!mode) return detonation;
  const [direct, ...bounce] = mode.attacks;
  const formOf = (attacks: FireMode["attacks"]) =>
    battle.newForm(striking(build, { ...mode, attacks }));
  const steps = [stepOf(formOf([direct]), 1, 1)];
  if (bounce.length > 0 && detonation.form.totals[STAT.bounceExplosion] > 0)
    steps.push({ ...stepOf(formOf(bounce)), chanceStat: STAT.bounceExplosion });
  return { ...detonation, beats: [[...steps, ...detonation.beats[0]]] };
}

/** The moves that the build's style repeats, in turn. */
export function styleMoves(battle: Battle, build: WeaponBuild, melee: MeleeStats): Move[] {
  const style = styleOf(build);
  if (style === "heavy") return heavyMoves(battle, build, melee, false);
  const mode = style && heavyModeOf(build.weapon, style);
  if (!mode) return [ownMove(battle, build)];
  const plain = withTennokai(build, false);
  const move = ownMove(battle, striking(plain, mode));
  return [style === "throw" ? withFlight(battle, plain, move) : move];
}
