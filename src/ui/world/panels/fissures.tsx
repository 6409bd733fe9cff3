import { Trans, useLingui } from "@lingui/react/macro";
import { useSnapshot } from "valtio";
import { listFissures } from "#engine/world/fissures.ts";
import type { Fissure } from "#engine/world/world-state.ts";
import { useWorldNames } from "#ui/game/data/world-names.ts";
import { ReminderButton } from "../reminders/reminder-toggle.tsx";
import { Countdown } from "../time/countdown.tsx";
import { EntryList, MissionEntry } from "./entries.tsx";
import { FissureFilters, isNarrowed, tierTint } from "./fissure-parts.tsx";
import { preferences } from "./preferences.ts";
import { type PanelProps, SectionPanel, useSection } from "./section.tsx";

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
  const section = useSection("fissures");
  const filter = useSnapshot(preferences).fissures;
  const fissures = listFissures(section.entries, filter);
  return (
    <SectionPanel title={title} section={section}>
      <FissureFilters filter={filter} fissures={section.entries} />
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
