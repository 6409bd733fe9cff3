import { lazy } from "react";
import { hasAnyOf } from "#db/sync/player-data.ts";
import { NO_RIVENS, restoreGlances, useGlance } from "#ui/game/owning/glances.ts";
import { Optional } from "#ui/shared/components/optional.tsx";
import { useStored } from "#ui/shared/storage/reading.ts";
import { loadEventsPage } from "#ui/world/events/load.ts";
import { RightNow } from "#ui/world/now/right-now.tsx";
import { loadWeek } from "#ui/world/week/list/load.ts";
import { ThisWeek } from "#ui/world/week/this-week.tsx";
import { useHasSettled } from "../shell/use-has-settled.ts";
import { MyGear, MyRivens, NextUpgrade } from "./my-things.tsx";

const Reports = lazy(async () => ({ default: (await import("./reports.tsx")).Reports }));

/** Reads all that is drawn at once. None of it needs the catalogue. */
export const restoreToday = () => Promise.all([loadWeek(), loadEventsPage(), restoreGlances()]);

/** Spares a player with no build or riven the catalogue and the engine. */
function NothingYet() {
  useGlance("gear", { builds: [], fight: "" });
  useGlance("upgrade", "noWeapons");
  useGlance("rivens", NO_RIVENS);
  return null;
}

export function Today() {
  const hasSettled = useHasSettled();
  const hasThings = useStored(() => hasAnyOf(["lastBuilds", "loadouts", "items", "rivens"]));
  return (
    <div className="today">
      <div className="stack">
        <ThisWeek />
        <RightNow />
      </div>
      <div className="stack">
        <MyGear />
        <NextUpgrade />
        <MyRivens />
      </div>
      <Optional>{hasThings === true && hasSettled && <Reports />}</Optional>
      {(hasThings === false || hasThings === "unavailable") && <NothingYet />}
    </div>
  );
}
