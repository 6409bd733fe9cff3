import { useEffect, useMemo } from "react";
import * as v from "valibot";
import { proxy, snapshot, useSnapshot } from "valtio";
import { readPreference, writePreference } from "#db/preferences.ts";
import { type Assumed, USUAL_YARDSTICK, type Yardstick } from "#engine/riven/baseline.ts";
import { LINK_LIMIT } from "#engine/text.ts";
import { DAMAGE_GOALS } from "#engine/weapon/goals.ts";
import { settings } from "../settings/settings.ts";
import { readOrSkip } from "../storage/reading.ts";
import { save } from "../storage/saving.ts";

const PREFERENCE = "rivenYardstick";

export const YardstickSchema = v.object({
  goals: v.array(v.picklist(DAMAGE_GOALS)),
  target: v.pipe(v.string(), v.maxLength(LINK_LIMIT)),
  headshotChance: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  isTimed: v.boolean(),
}) satisfies v.GenericSchema<Yardstick>;

const state = proxy<{ yardstick?: Yardstick }>({});

async function load(): Promise<void> {
  const stored = await readOrSkip(() => readPreference(PREFERENCE));
  state.yardstick ??= v.is(YardstickSchema, stored) ? stored : USUAL_YARDSTICK;
}

export function changeYardstick(change: Partial<Yardstick>): void {
  const yardstick = { ...(snapshot(state).yardstick ?? USUAL_YARDSTICK), ...change };
  state.yardstick = yardstick;
  void save(() => writePreference(PREFERENCE, yardstick));
}

/** The goal, enemy and rules that rivens are judged by. Undefined until they are read from storage. */
export function useAssumed(): Assumed | undefined {
  const { yardstick } = useSnapshot(state);
  const { rules, burstWindow } = useSnapshot(settings);
  useEffect(() => {
    if (!state.yardstick) void load();
  }, []);
  // Through text, so that it is plain data for a worker and changes only when its content does.
  const text = yardstick && JSON.stringify({ ...yardstick, rules, burstWindow });
  return useMemo(() => (text ? JSON.parse(text) : undefined), [text]);
}
