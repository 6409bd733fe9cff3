import { useSnapshot } from "valtio";
import { MINUTE } from "#engine/shared/time.ts";
import { currentEntries } from "#engine/world/current.ts";
import { ACTIVITIES, type Activity, suits, visitAt } from "#engine/world/week/checklist.ts";
import { circuitWeeks } from "#engine/world/week/rotations.ts";
import type { SectionId } from "#engine/world/world-state.ts";
import { useNow } from "#ui/shared/device/ticks.ts";
import { usePerLocale } from "#ui/shared/i18n/per-locale.ts";
import { useWorldState } from "../../feed/feed.ts";
import { useAdvice } from "../advice/use-advice.ts";
import { loadWeek } from "./load.ts";
import { checklist, chosenRows } from "./store.ts";

const isAbout = (offered: readonly string[], names: readonly string[]) =>
  offered.toSorted().join() === names.toSorted().join();

/** All that the list shows. A player who has told us nothing of their arsenal gets advice only if it `isAsked` for. */
export function useWeek(isAsked: boolean) {
  usePerLocale(loadWeek);
  const now = useNow((time) => Math.floor(time / MINUTE));
  const state = useWorldState();
  const { ticks, tasks, preset, hasArsenal } = useSnapshot(checklist).stored;
  const chosen = useSnapshot(chosenRows);
  const onNow = <Id extends SectionId>(id: Id) => currentEntries(state, id, now);

  const [frames, adapters] = (["frames", "adapters"] as const).map(
    (prizes) => circuitWeeks(prizes, now, state)[0].turn,
  );
  const [baro, varzia] = (["trader", "varzia"] as const).map((id) =>
    onNow(id).find(({ inventory }) => inventory.length > 0),
  );
  const isListedAt = (stage: string | undefined) => (activity: Activity) =>
    chosen[activity] ?? suits(activity, stage);
  const weighsAdapters = isListedAt(preset)("adapters");
  const { kept, ...advice } = useAdvice(
    { frames, adapters, baro, varzia, weighsAdapters },
    isAsked || hasArsenal,
  );

  // An import names no stage, so there it follows from the mods.
  const stage = preset === "nothing" ? kept?.stage : preset;
  return {
    now,
    state,
    onNow,
    ticks,
    tasks,
    listed: ACTIVITIES.filter(isListedAt(stage)),
    frames,
    adapters,
    visit: visitAt(now, state),
    advice: {
      ...advice,
      isFinal: kept?.question !== undefined,
      frames:
        kept &&
        isAbout(
          frames,
          kept.frames.map(({ name }) => name),
        )
          ? kept.frames
          : undefined,
      adapters:
        kept &&
        isAbout(
          adapters,
          kept.adapters.map(({ family }) => family),
        )
          ? kept.adapters
          : undefined,
      baro: kept?.baro?.expiry === baro?.expiry ? kept?.baro : undefined,
      varzia: kept?.varzia?.expiry === varzia?.expiry ? kept?.varzia : undefined,
    },
  };
}

export type Week = ReturnType<typeof useWeek>;
