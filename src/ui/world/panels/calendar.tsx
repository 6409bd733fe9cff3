import { useLingui } from "@lingui/react/macro";
import type { Calendar } from "#engine/world/world-state.ts";
import { useWorldNames } from "#ui/game/data/world-names.ts";
import { Countdown } from "../time/countdown.tsx";
import { Entry, EntryList } from "./entries.tsx";
import { type PanelProps, SectionPanel, useSection } from "./section.tsx";

const dayOf = (date: number) =>
  new Date(date).toLocaleDateString(document.documentElement.lang, {
    month: "short",
    day: "numeric",
    timeZone: "UTC",
  });

export function CalendarDays({ calendar, shown }: { calendar: Calendar; shown?: number }) {
  const { t } = useLingui();
  const { name } = useWorldNames();
  const kinds = { challenge: t`Challenge`, prize: t`Pick a prize`, override: t`Pick an override` };
  return (
    <>
      <p className="event-lead">{name(calendar.season)}</p>
      <EntryList shown={shown ?? calendar.days.length}>
        {calendar.days.map(({ date, events }) => (
          <Entry
            key={date}
            title={kinds[events[0].kind]}
            details={events.map(({ kind, name: title, description }) => (
              <span key={title} className={kind === "prize" ? "event-rewards" : "event-modifier"}>
                {name(description ?? title)}
              </span>
            ))}
            end={dayOf(date)}
          />
        ))}
      </EntryList>
    </>
  );
}

export function CalendarPanel({ title }: PanelProps) {
  const section = useSection("calendar");
  const calendar = section.entries.at(0);
  return (
    <SectionPanel
      title={title}
      section={section}
      actions={calendar && <Countdown to={calendar.expiry} />}
    >
      {calendar && <CalendarDays calendar={calendar} shown={3} />}
    </SectionPanel>
  );
}
