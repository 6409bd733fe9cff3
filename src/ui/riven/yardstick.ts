import { useEffect, useMemo } from "react";
import { proxy, useSnapshot } from "valtio";
import { readPreference, writePreference } from "#db/preferences.ts";
import { type Assumed, USUAL_YARDSTICK, type Yardstick } from "#engine/riven/baseline.ts";
import { settings } from "../settings/settings.ts";
import { readOrSkip } from "../storage/reading.ts";
import { save } from "../storage/saving.ts";

const PREFERENCE = "rivenYardstick";

const state = proxy<{ yardstick?: Yardstick }>({});

async function load(): Promise<void> {
  const stored = await readOrSkip(() => readPreference<Yardstick>(PREFERENCE));
  state.yardstick ??= { ...USUAL_YARDSTICK, ...stored };
}

export function changeYardstick(yardstick: Yardstick): void {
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
