import "./custom-stats.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Plus, X } from "lucide-react";
import {
  CUSTOM_STATS,
  type CustomStat,
  MAX_CUSTOM_STATS,
  MAX_CUSTOM_VALUE,
} from "#engine/model/builds/custom-mod.ts";
import { STAT_LABELS } from "#ui/game/labels/stats.ts";
import { Button, IconButton } from "#ui/shared/components/button.tsx";
import { Select } from "#ui/shared/components/fields.tsx";
import { NumberField } from "#ui/shared/components/number-field.tsx";

export function CustomStats({
  stats,
  onChange,
}: {
  stats: readonly CustomStat[];
  onChange(stats: CustomStat[]): void;
}) {
  const { t } = useLingui();
  const unused = CUSTOM_STATS.filter((stat) => !stats.some((own) => own.stat === stat));
  return (
    <div className="stack">
      {stats.map(({ stat, value }, index) => {
        const name = t(STAT_LABELS[stat]);
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a row keeps its focus while its stat is changed
          <div key={index} className="custom-stat">
            <Select
              aria-label={t`Stat`}
              choices={CUSTOM_STATS.filter((other) => other === stat || unused.includes(other)).map(
                (other) => ({ value: other, label: t(STAT_LABELS[other]) }),
              )}
              value={stat}
              onChange={(next) => onChange(stats.with(index, { stat: next, value }))}
            />
            <NumberField
              label={<span className="visually-hidden">{name}</span>}
              unit="%"
              value={value}
              min={-MAX_CUSTOM_VALUE}
              max={MAX_CUSTOM_VALUE}
              onChange={(next) => onChange(stats.with(index, { stat, value: next }))}
            />
            <IconButton
              icon={X}
              label={t`Remove ${name}`}
              disabled={stats.length === 1}
              onClick={() => onChange(stats.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      {stats.length < MAX_CUSTOM_STATS && (
        <Button icon={Plus} onClick={() => onChange([...stats, { stat: unused[0], value: 1 }])}>
          <Trans>Add a stat</Trans>
        </Button>
      )}
    </div>
  );
}
