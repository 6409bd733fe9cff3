import { Trans, useLingui } from "@lingui/react/macro";
import { Check, Trash2 } from "lucide-react";
import {
  ABILITY_LIMITS,
  type AbilityFigure,
  FIELDS,
  FIGURE_UNITS,
  RULES,
  SCALES,
} from "#engine/model/abilities/ability.ts";
import { type Caster, scaleFigure } from "#engine/model/abilities/scaling.ts";
import { DAMAGE_TYPES } from "#engine/model/effects/damage-types.ts";
import { withOptional } from "#engine/shared/records.ts";
import { DamageIcon } from "#ui/game/figures/damage-icon.tsx";
import {
  formatAbilityFigure,
  UNIT_SIGNS,
  useFigureLabel,
} from "#ui/game/figures/scaled-figures.tsx";
import { FIELD_LABELS, RULE_LABELS, SCALE_LABELS } from "#ui/game/labels/abilities.ts";
import { STAT_LABELS } from "#ui/game/labels/stats.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { SelectField } from "#ui/shared/components/fields.tsx";
import { NumberField } from "#ui/shared/components/number-field.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import {
  OptionalChoice,
  OptionalNumber,
  OptionalText,
  type PartProps,
  Toggles,
} from "./fields.tsx";

interface FigureSheetProps extends PartProps<AbilityFigure> {
  caster: Caster;
  onRemove(): void;
  onClose(): void;
}

export function FigureSheet({ caster, onRemove, onClose, ...own }: FigureSheetProps) {
  const { t } = useLingui();
  const { part: figure, onChange } = own;
  const label = useFigureLabel()(figure);
  const hasTypes = figure.types || figure.field === "damage" || figure.field === "rangeDamage";
  return (
    <Sheet title={label} onClose={onClose}>
      <p className="breakdown-line skills-result">
        <Trans>In the preview</Trans>
        <output>{formatAbilityFigure(figure, scaleFigure(figure, caster).value)}</output>
      </p>
      <NumberField
        label={t`Base value`}
        hint={t`With every stat at 100%`}
        value={figure.value}
        min={-ABILITY_LIMITS.value}
        max={ABILITY_LIMITS.value}
        decimals={4}
        onChange={(value) => onChange({ ...figure, value }, "value")}
      />
      <OptionalChoice
        {...own}
        name="scale"
        label={t`Bound to`}
        choices={SCALES.map((value) => ({ value, label: t(SCALE_LABELS[value]) }))}
      />
      {figure.scale && (
        <OptionalChoice
          {...own}
          name="rule"
          label={t`Formula`}
          none={t(RULE_LABELS.times)}
          choices={RULES.map((value) => ({ value, label: t(RULE_LABELS[value]) }))}
        />
      )}
      <OptionalNumber {...own} name="min" label={t`At least`} max={figure.max} />
      <OptionalNumber {...own} name="max" label={t`At most`} min={figure.min} />
      <OptionalNumber {...own} name="perArmor" label={t`Added for each point of armour`} />
      <OptionalNumber {...own} name="subsumed" label={t`Base value when subsumed`} />
      <OptionalNumber {...own} name="subsumedMax" label={t`At most when subsumed`} />
      <SelectField
        label={t`Measures`}
        choices={FIELDS.map((value) => ({ value, label: t(FIELD_LABELS[value]) }))}
        value={figure.field}
        onChange={(field) => onChange({ ...figure, field })}
      />
      <OptionalText
        {...own}
        name="label"
        label={t`Label`}
        hint={figure.field === "effect" && t`The stat that it changes`}
        shown={figure.label && label}
      />
      <OptionalChoice
        {...own}
        name="unit"
        label={t`Unit`}
        choices={FIGURE_UNITS.map((value) => ({ value, label: UNIT_SIGNS[value].trim() }))}
      />
      {hasTypes && (
        <Toggles
          label={t`Damage types`}
          choices={DAMAGE_TYPES.map((value) => ({
            value,
            label: t(STAT_LABELS[value]),
            icon: <DamageIcon type={value} />,
          }))}
          values={figure.types ?? []}
          onChange={(types) =>
            onChange(withOptional(figure, "types", types.length > 0 ? types : undefined))
          }
        />
      )}
      <div className="sheet-actions">
        <Button icon={Trash2} onClick={onRemove}>
          <Trans>Remove</Trans>
        </Button>
        <Button icon={Check} look="primary" onClick={onClose}>
          <Trans>Done</Trans>
        </Button>
      </div>
    </Sheet>
  );
}
