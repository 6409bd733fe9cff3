import type { Host } from "../catalogue/types.ts";
import { refusal } from "./fit.ts";
import { bestFormaPlan, type OwnPolarities } from "./forma.ts";
import { coverageOf, type Equipped, type Slots, withSlot } from "./slots.ts";

/** One way to put a mod into a build. */
export interface Placement {
  slots: Slots;
  replaced: Equipped | null;
  /** How many more Forma the build then needs. */
  forma: number;
}

/**
 * The slots that take the mod and can be made to fit it: the empty ones, or else the others. A mod that
 * is not counted whole keeps its place, since no figure would show its loss, unless the new one is of its family.
 */
export function placementsOf(
  host: Host,
  { slots, polarities }: { slots: Slots; polarities: OwnPolarities | null },
  item: Equipped,
): Placement[] {
  const mayGo = (old: Equipped | null) =>
    !old || old.mod.family === item.mod.family || coverageOf(old.mod) === "counted";
  const open = [...slots.keys()].filter(
    (slot) => !refusal(host, slots, slot, item.mod) && mayGo(slots[slot]),
  );
  if (open.length === 0) return [];
  const before = bestFormaPlan(host, slots, polarities);
  const fitting = open.flatMap((slot) => {
    const placed = withSlot(slots, slot, item);
    const plan = bestFormaPlan(host, placed, polarities);
    if (before.fits && !plan.fits) return [];
    return { slots: placed, replaced: slots[slot], forma: Math.max(0, plan.forma - before.forma) };
  });
  const added = fitting.filter(({ replaced }) => !replaced);
  return added.length > 0 ? added : fitting;
}
