import { t } from "@lingui/core/macro";
import { flipped } from "#engine/combat/measure/measure.ts";
import type { Goal } from "#engine/model/builds/weapon-goals.ts";
import { FIGHT_SECONDS } from "#engine/model/enemies/fight.ts";
import { LEAST_CHANGE } from "#engine/shared/numbers.ts";
import { formatChange, formatNumber } from "#ui/shared/i18n/format.ts";

interface GoalChangeProps {
  goal: Goal;
  gain: number;
  /** The score after the change. With it, no ratio is given to or from a time that shows only as "Over 600 s". */
  score?: number;
}

/** Beside a time, a sign could be read either way, so a kill is said to be faster or slower. */
export function describeGoalChange({ goal, gain, score = Infinity }: GoalChangeProps): string {
  if (!Number.isFinite(gain) || Math.abs(gain) < LEAST_CHANGE || gain === -1) return "";
  if (goal !== "kill") return formatChange(gain);
  if (flipped(goal, Math.min(score, score / (1 + gain))) > FIGHT_SECONDS) return "";
  const factor = gain > 0 ? 1 + gain : 1 / (1 + gain);
  if (factor >= 2) {
    const times = formatNumber(factor, factor < 10 ? 1 : 0);
    return gain > 0 ? t`${times}× faster` : t`${times}× slower`;
  }
  const size = `${formatNumber(100 * (factor - 1), factor < 1.1 ? 1 : 0)}%`;
  return gain > 0 ? t`${size} faster` : t`${size} slower`;
}

export function GoalChange(props: GoalChangeProps) {
  const change = describeGoalChange(props);
  if (!change) return null;
  return (
    <span className="change" data-tone={props.gain > 0 ? "good" : "bad"}>
      {change}
    </span>
  );
}
