import { Trans, useLingui } from "@lingui/react/macro";
import { useSnapshot } from "valtio";
import { ownEntry } from "#engine/shared/records.ts";
import { type FissureFilter, fissureChoices, listFissures } from "#engine/world/fissures.ts";
import type { Fissure } from "#engine/world/world-state.ts";
import { useWorldNames } from "#ui/game/data/world-names.ts";
import { Select } from "#ui/shared/components/fields.tsx";
import { tint } from "#ui/shared/theme/tint.ts";
import { ReminderButton } from "../reminders/reminder-toggle.tsx";
import { Countdown } from "../time/countdown.tsx";
import { EntryList, MissionEntry } from "./entries.tsx";
import { changePreferences, preferences } from "./preferences.ts";
import { type PanelProps, SectionPanel, useSection } from "./section.tsx";

const TIER_COLOURS = {
  Lith: "heat",
  Meso: "gas",
  Neo: "magnetic",
  Axi: "accent",
  Requiem: "tau",
  Omnia: "void",
};

function Filters({ filter, fissures }: { filter: FissureFilter; fissures: Fissure[] }) {
  const { t } = useLingui();
  const { name } = useWorldNames();
  const { tiers, types } = fissureChoices([...fissures, filter]);
  const named = (values: string[]) => values.map((value) => ({ value, label: name(value) }));
  const yesOrNo = (yes: string, no: string) => [
    { value: true, label: yes },
    { value: false, label: no },
  ];
  const fields = [
    ["tier", t`Relic tier`, t`Any tier`, named(tiers)],
    ["type", t`Mission type`, t`Any mission`, named(types)],
    ["isSteelPath", t`Steel Path`, t`Any difficulty`, yesOrNo(t`Steel Path`, t`No Steel Path`)],
    ["isRailjack", t`Railjack`, t`Any place`, yesOrNo(t`Railjack`, t`No Railjack`)],
  ] as const;
  return (
    <div className="fissure-filters">
      {fields.map(([field, label, any, choices]) => (
        <Select<string | boolean | undefined>
          key={field}
          aria-label={label}
          value={filter[field]}
          choices={[{ value: undefined, label: any }, ...choices]}
          onChange={(value) =>
            changePreferences(({ fissures }) => ({ fissures: { ...fissures, [field]: value } }))
          }
        />
      ))}
    </div>
  );
}

function FissureEntry({ fissure }: { fissure: Fissure }) {
  const { t } = useLingui();
  const { name } = useWorldNames();
  return (
    <MissionEntry
      mission={fissure}
      lead={
        <span
          className="fissure-tier"
          style={tint(ownEntry(TIER_COLOURS, fissure.tier) ?? "muted")}
        >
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
  // A reminder for every fissure would sound every few minutes, so it needs a filter.
  const isNarrowed = Object.values({ ...filter }).some((value) => value !== undefined);
  return (
    <SectionPanel title={title} section={section}>
      <Filters filter={filter} fissures={section.entries} />
      {isNarrowed && (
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
