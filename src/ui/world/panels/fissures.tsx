import { Trans, useLingui } from "@lingui/react/macro";
import { listFissures } from "#engine/world/fissures.ts";
import type { Fissure } from "#engine/world/world-state.ts";
import { useWorldNames } from "#ui/game/data/world-names.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { VisitBanner } from "#ui/shared/components/visit-banner.tsx";
import { ReminderButton } from "../reminders/reminder-toggle.tsx";
import { Countdown } from "../time/countdown.tsx";
import { EntryList, MissionEntry } from "./entries.tsx";
import { FissureFilters, isNarrowed, tierTint } from "./fissure-parts.tsx";
import { type PanelProps, SectionPanel, useSection } from "./section.tsx";
import { useFissureFilter } from "./use-fissure-filter.ts";

function FissureEntry({ fissure }: { fissure: Fissure }) {
  const { t } = useLingui();
  const { name } = useWorldNames();
  return (
    <MissionEntry
      mission={fissure}
      lead={
        <span className="fissure-tier" style={tierTint(fissure.tier)}>
          {name(fissure.tier)}
        </span>
      }
      tags={
        <>
          {fissure.isSteelPath && <span className="tag warn">{t`Steel Path`}</span>}
          {fissure.isRailjack && <span className="tag">{t`Railjack`}</span>}
        </>
      }
      end={<Countdown to={fissure.expiry} />}
    />
  );
}

export function FissuresPanel({ title }: PanelProps) {
  const { t } = useLingui();
  const section = useSection("fissures");
  const { filter, isSearched, change, showOwn } = useFissureFilter();
  const fissures = listFissures(section.entries, filter);
  return (
    <SectionPanel title={title} section={section}>
      {isSearched && (
        <VisitBanner text={t`Filtered by your search.`}>
          <Button onClick={showOwn}>{t`Use my own filter`}</Button>
        </VisitBanner>
      )}
      <FissureFilters filter={filter} fissures={section.entries} onChange={change} />
      {/* A reminder for every fissure would sound every few minutes, so it needs a filter. */}
      {isNarrowed(filter) && (
        <ReminderButton rule={{ kind: "fissure", ...filter }}>
          <Trans>Tell me of new ones like these</Trans>
        </ReminderButton>
      )}
      {fissures.length === 0 && section.entries.length > 0 && (
        <p className="muted">
          <Trans>No open fissure fits these filters.</Trans>
        </p>
      )}
      <EntryList>
        {fissures.map((fissure) => (
          <FissureEntry key={fissure.id} fissure={fissure} />
        ))}
      </EntryList>
    </SectionPanel>
  );
}
