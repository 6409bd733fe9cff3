import { useMemo } from "react";
import { useSnapshot } from "valtio";
import { YARDSTICK } from "#db/yardstick.ts";
import type { Assumed } from "#engine/riven/baseline.ts";
import { settings } from "../settings/settings.ts";
import { follow } from "../storage/following.ts";

const yardstick = follow(YARDSTICK);

export const changeYardstick = yardstick.change;

/** The goal, enemy and rules that rivens are judged by. Undefined until they are read from storage. */
export function useAssumed(): Assumed | undefined {
  const { isLoaded } = useSnapshot(yardstick.status);
  const { rules, burstWindow } = useSnapshot(settings);
  // Through text, so that it is plain data for a worker and changes only when its content does.
  const text = JSON.stringify({ ...useSnapshot(yardstick.state), rules, burstWindow });
  return useMemo(() => (isLoaded ? JSON.parse(text) : undefined), [isLoaded, text]);
}
