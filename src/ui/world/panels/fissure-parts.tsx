/** What the Fissures panel and Home both show. */

import "./panels.css";
import { useLingui } from "@lingui/react/macro";
import { ownEntry } from "#engine/shared/records.ts";
import { type FissureFilter, fissureChoices } from "#engine/world/fissures.ts";
import type { Fissure } from "#engine/world/world-state.ts";
import { useWorldNames } from "#ui/game/data/world-names.ts";
import { Select } from "#ui/shared/components/fields.tsx";
import { tint } from "#ui/shared/theme/tint.ts";

const TIER_COLOURS = {
  Lith: "heat",
  Meso: "gas",
  Neo: "magnetic",
  Axi: "accent",
  Requiem: "tau",
  Omnia: "void",
};

export const tierTint = (tier: string) => tint(ownEntry(TIER_COLOURS, tier) ?? "muted");

export const isNarrowed = (filter: FissureFilter) =>
  Object.values({ ...filter }).some((value) => value !== undefined);

export function FissureFilters({
  filter,
  fissures,
  onChange,
}: {
  filter: FissureFilter;
  fissures: Fissure[];
  onChange(fields: FissureFilter): void;
}) {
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
          onChange={(value) => onChange({ [field]: value })}
        />
      ))}
    </div>
  );
}
