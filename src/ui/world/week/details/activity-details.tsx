/** What a row's sheet holds. The parts that need the catalogue are loaded when they are opened. */
import { lazy, type ReactNode } from "react";
import type { Activity } from "#engine/world/week/checklist.ts";
import type { SectionId } from "#engine/world/world-state.ts";
import { ArchimedeaEntries } from "../../panels/archimedea.tsx";
import { CalendarDays } from "../../panels/calendar.tsx";
import { DealText } from "../../panels/darvo.tsx";
import { ArchonByCalendar, Missions } from "../../panels/sortie.tsx";
import { TeshinOffers } from "../../panels/steel-path.tsx";
import { Visit } from "../../panels/trader.tsx";
import { Missing } from "../list/fact.tsx";
import type { Week } from "../list/use-week.ts";
import { Acts } from "./acts.tsx";

const Adapters = lazy(async () => ({ default: (await import("./adapters.tsx")).Adapters }));
const Frames = lazy(async () => ({ default: (await import("./frames.tsx")).Frames }));
const Wares = lazy(async () => ({ default: (await import("./wares.tsx")).Wares }));

const missing = (section: SectionId) => (
  <p className="muted">
    <Missing section={section} />
  </p>
);

export function ActivityDetails({ activity, week }: { activity: Activity; week: Week }): ReactNode {
  const { onNow, visit } = week;
  switch (activity) {
    case "baro":
      return (
        <Visit visit={visit}>
          <Wares shop="baro" wares={visit.inventory} />
        </Visit>
      );
    case "varzia": {
      const stock = onNow(activity).at(0);
      return stock ? <Wares shop="varzia" wares={stock.inventory} /> : missing(activity);
    }
    case "adapters":
      return <Adapters week={week} />;
    case "frames":
      return <Frames offered={week.frames} />;
    case "archonHunt": {
      const hunt = onNow(activity).at(0);
      if (hunt) return <Missions {...hunt} />;
      return (
        <>
          <ArchonByCalendar />
          {missing(activity)}
        </>
      );
    }
    case "sortie": {
      const sortie = onNow(activity).at(0);
      return sortie ? <Missions {...sortie} /> : missing(activity);
    }
    case "deepArchimedea":
    case "temporalArchimedea": {
      const found = onNow("archimedeas").find(({ kind }) => activity === `${kind}Archimedea`);
      if (!found) return missing("archimedeas");
      return (
        <ul className="rows">
          <ArchimedeaEntries archimedea={found} />
        </ul>
      );
    }
    case "nightwave":
      return onNow(activity).length > 0 ? <Acts week={week} /> : missing(activity);
    case "teshin":
      return <TeshinOffers />;
    case "calendar": {
      const calendar = onNow(activity).at(0);
      return calendar ? <CalendarDays calendar={calendar} /> : missing(activity);
    }
    case "darvo": {
      const deal = onNow(activity).at(0);
      return deal ? <DealText deal={deal} /> : missing(activity);
    }
  }
}
