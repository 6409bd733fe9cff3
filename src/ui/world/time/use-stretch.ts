import { type CycleId, stretchAt } from "#engine/world/cycles.ts";
import { phaseAt } from "#engine/world/phases.ts";
import { useNow } from "#ui/shared/device/ticks.ts";
import { useDawn } from "../feed/feed.ts";

/** A cycle's current state and phase. The component renders again only when those change. */
export function useStretch(cycle: CycleId) {
  const dawn = useDawn();
  const at = (time: number) => {
    const stretch = stretchAt(cycle, time, dawn);
    return { ...stretch, phase: phaseAt(stretch, time) };
  };
  const now = useNow((time) => {
    const { number, phase } = at(time);
    return `${number} ${phase}`;
  });
  return { ...at(now), now, dawn };
}
