/**
 * A play style as one loop of hits of one move, which is all that a hit profile can hold. The
 * steady-state model searches on this. The simulation plays each move apart.
 */

import { withScenario } from "#engine/model/builds/build.ts";
import {
  heavyModeOf,
  isCharged,
  listedDamage,
  striking,
  styleOf,
} from "#engine/model/builds/play-style.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Swing } from "#engine/model/builds/weapon-goals.ts";
import type { FireMode, MeleeStats, StanceCombo, Weapon } from "#engine/model/catalogue/types.ts";
import type { Totals } from "#engine/model/effects/stats.ts";
import { sum } from "#engine/shared/numbers.ts";
import { JUMP_SECONDS, type Lead, SWING_SECONDS, tennokaiChance } from "./melee-pace.ts";
import type { Setup } from "./setup.ts";
import { forcedTypesOf } from "./status-triggers.ts";

type Hits = StanceCombo["hits"];

/** In a fight only Tennokai attacks get Tennokai's bonuses, whatever the player's switch says. */
export const withTennokai = (build: WeaponBuild, isOn: boolean) =>
  withScenario(build, { levels: { ...build.scenario.levels, tennokai: Number(isOn) } });

/** What a heavy attack fires, where the blade itself does not strike. */
function firedInstead({ melee, modes }: Weapon): FireMode | undefined {
  const mode = modes.find(({ id }) => id === melee?.heavies[0]?.strikes[0].fires);
  return mode && { ...mode, heavy: true };
}

/** The move that a build's style deals most of its damage with. */
export function mainMoveOf(build: WeaponBuild): { build: WeaponBuild; swing: Swing } {
  const style = styleOf(build);
  if (!style || style === "combo") return { build, swing: "normal" };
  const mode = style === "heavy" ? firedInstead(build.weapon) : heavyModeOf(build.weapon, style);
  const own = withTennokai(build, false);
  return mode ? { build: striking(own, mode), swing: "normal" } : { build: own, swing: "heavy" };
}

/** The strikes of each heavy attack in turn, in ordinary hits. What one fires counts by its listed damage. */
function heavyHits({ weapon, mode }: WeaponBuild, { heavies }: MeleeStats, scale: number): Hits {
  return heavies
    .flatMap(({ strikes }) => strikes)
    .map(({ multiplier, forcedProcs, fires }) => {
      const fired = weapon.modes.find(({ id }) => id === fires) ?? mode;
      return {
        multiplier: (scale * multiplier * listedDamage(fired)) / (listedDamage(mode) || 1),
        forcedProcs,
      };
    });
}

/** The waits before one of this mode's moves. */
export function leadOf({ weapon, mode }: WeaponBuild, isHeavy: boolean): Lead {
  const windsUp = mode.melee === "thrown" ? isCharged(weapon, mode) : isHeavy;
  const isSlam = mode.melee === "slam";
  return {
    windUpSeconds: windsUp && !isSlam ? (weapon.melee?.windUpSeconds ?? 0) : 0,
    jumpSeconds: isSlam ? JUMP_SECONDS : 0,
  };
}

export const ONE_SWING = { seconds: SWING_SECONDS, hits: [{ multiplier: 1, forcedProcs: [] }] };

/** The mean Tennokai attacks of one combo become one more hit of it, at the highest combo. */
function withTennokaiHit(build: WeaponBuild, melee: MeleeStats, setup: Setup, totals: Totals) {
  const combo = setup.stance ?? ONE_SWING;
  const attacks = (tennokaiChance(totals) * combo.seconds) / SWING_SECONDS;
  if (attacks === 0 || build.mode.melee !== "swing" || melee.heavies.length === 0) return combo;
  const level = build.scenario.levels.combo === undefined ? melee.maxCombo : setup.combo;
  const scale = (attacks * setup.rules.comboMultiplier(level)) / melee.heavies.length;
  const strikes = heavyHits(build, melee, scale);
  const multiplier = sum(strikes.map((own) => own.multiplier));
  return {
    seconds: combo.seconds + attacks * SWING_SECONDS,
    hits: [...combo.hits, { multiplier, forcedProcs: strikes[0].forcedProcs }],
  };
}

/** `build` and `setup` are those of the main move. */
export function addLoop(build: WeaponBuild, setup: Setup, totals: Totals): void {
  const { weapon, mode, scenario } = build;
  const { melee } = weapon;
  if (!melee || !mode.melee) return;
  const { heavy, swingMultiplier } = setup;
  const alternates =
    heavy &&
    (mode.melee === "swing" || (build.style === "heavy" && mode.id === firedInstead(weapon)?.id));
  const moves = alternates ? melee.heavies.length : 1;
  const stance = alternates
    ? { seconds: moves * SWING_SECONDS, hits: heavyHits(build, melee, 1 / swingMultiplier) }
    : withTennokaiHit(build, melee, setup, totals);
  const isSet = scenario.levels.combo !== undefined;
  setup.loop = {
    melee,
    combo: isSet ? "set" : heavy ? "spent" : "built",
    moves,
    ...leadOf(build, heavy),
    points: sum((setup.stance ?? ONE_SWING).hits.map(({ multiplier }) => multiplier)),
  };
  setup.stance = stance;
  setup.forcedTypes |= forcedTypesOf(...stance.hits);
  if (!isSet) setup.combo = 1;
}
