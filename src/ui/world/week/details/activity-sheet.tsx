/** A row's sheet. The parts that need the catalogue are loaded when they are opened. */
import { useLingui } from "@lingui/react/macro";
import { lazy, type ReactNode, Suspense } from "react";
import type { Activity } from "#engine/world/week/checklist.ts";
import type { SectionId } from "#engine/world/world-state.ts";
import { ACTIVITY_LABELS } from "#ui/game/labels/week.ts";
import { Sheet } from "#ui/shared/components/sheet.tsx";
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

interface DetailsProps {
  activity: Activity;
  week: Week;
}

function ActivityDetails({ activity, week }: DetailsProps): ReactNode {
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

export function ActivitySheet({ activity, week, onClose }: DetailsProps & { onClose(): void }) {
  const { t } = useLingui();
  return (
    <Sheet title={t(ACTIVITY_LABELS[activity])} onClose={onClose}>
      <Suspense fallback={<div className="event-placeholder" />}>
        <ActivityDetails activity={activity} week={week} />
      </Suspense>
    </Sheet>
  );
}
