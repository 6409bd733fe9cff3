import { useLingui } from "@lingui/react/macro";
import type { Draft } from "#engine/rivens/card/draft.ts";
import { OLD_DISPOSITIONS } from "#engine/rivens/card/printed-card.ts";
import { MASTERY, MAX_RANK, MAX_REROLLS, RIVEN_POLARITIES } from "#engine/rivens/card/riven.ts";
import { DISPOSITION } from "#engine/rivens/card/values.ts";
import type { Doubts } from "#engine/rivens/reading/draft/doubts.ts";
import { POLARITY_LABELS } from "#ui/game/labels/game.ts";
import { SelectField } from "#ui/shared/components/fields.tsx";
import { NumberField } from "#ui/shared/components/number-field.tsx";
import { DoubtNote } from "../../scan/doubt-note.tsx";

interface CardFieldsProps {
  draft: Draft;
  doubts: Doubts;
  onChange(draft: Draft, ...settled: (keyof Doubts)[]): void;
}

/** All that a card shows apart from its weapon and stats. */
export function CardFields({ draft, doubts, onChange }: CardFieldsProps) {
  const { t } = useLingui();
  const whole = (field: "rank" | "mastery" | "rerolls") => ({
    value: draft[field],
    hint: doubts[field] && <DoubtNote mark={doubts[field]} />,
    decimals: 0,
    onChange: (value: number) => onChange({ ...draft, [field]: value }, field),
  });
  const today = DISPOSITION;
  return (
    <div className="field-columns">
      <NumberField label={t`Rank`} min={0} max={MAX_RANK} {...whole("rank")} />
      <NumberField label={t`Mastery Rank`} {...MASTERY} {...whole("mastery")} />
      <NumberField label={t`Rerolls`} min={0} max={MAX_REROLLS} {...whole("rerolls")} />
      <NumberField
        label={t`Disposition`}
        hint={t`${today} on today's cards`}
        {...OLD_DISPOSITIONS}
        decimals={3}
        value={draft.disposition ?? today}
        onChange={(value) =>
          onChange({ ...draft, disposition: value === today ? undefined : value }, "rank")
        }
      />
      <SelectField
        label={t`Polarity`}
        choices={[
          { value: undefined, label: t`Unknown` },
          ...RIVEN_POLARITIES.map((value) => ({ value, label: t(POLARITY_LABELS[value]) })),
        ]}
        value={draft.polarity}
        onChange={(polarity) => onChange({ ...draft, polarity })}
      />
    </div>
  );
}
