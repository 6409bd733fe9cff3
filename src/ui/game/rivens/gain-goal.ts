import { useMemo } from "react";
import { useSnapshot } from "valtio";
import { GAIN_GOAL } from "#db/preferences/gain-goal.ts";
import type { GainSettings } from "#engine/rivens/gain/baseline.ts";
import { follow } from "#ui/shared/storage/following.ts";
import { settings } from "#ui/shared/storage/settings.ts";

const gainGoal = follow(GAIN_GOAL);

export const changeGainGoal = gainGoal.change;

/** The goal, enemy and rules that rivens are judged by. Undefined until they are read from storage. */
export function useGainSettings(): GainSettings | undefined {
  const { isLoaded } = useSnapshot(gainGoal.status);
  const { rules, burstWindow } = useSnapshot(settings);
  // Copied through JSON, so that it is plain data for a worker and changes only when its content does.
  const text = JSON.stringify({ ...useSnapshot(gainGoal.state), rules, burstWindow });
  return useMemo(() => (isLoaded ? JSON.parse(text) : undefined), [isLoaded, text]);
}
