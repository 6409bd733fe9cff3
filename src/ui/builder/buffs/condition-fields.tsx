import { useLingui } from "@lingui/react/macro";
import { type Assumptions, PRESETS } from "#engine/model/effects/conditions.ts";
import type { UsedControl } from "#engine/model/effects/effects.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { CONDITION_LABELS } from "#ui/game/labels/conditions.ts";
import { describeTiming } from "#ui/game/labels/describe-effects.ts";
import { Segmented, SliderField, SwitchField } from "#ui/shared/components/fields.tsx";
import { PRESET_LABELS } from "./labels.ts";

interface AssumptionProps {
  assumptions: Assumptions;
  onChange(change: Partial<Assumptions>, gesture?: string): void;
}

export function PresetField({ assumptions: { preset, levels }, onChange }: AssumptionProps) {
  const { t } = useLingui();
  return (
    <Segmented
      label={t`Conditions`}
      choices={PRESETS.map((value) => ({ value, label: t(PRESET_LABELS[value]) }))}
      value={Object.keys(levels).length > 0 ? undefined : preset}
      onChange={(next) => onChange({ preset: next, levels: {} })}
    />
  );
}

/** `levelText` stands in for the number of stacks. */
export function ControlField({
  control,
  levelText,
  assumptions,
  onChange,
}: AssumptionProps & { control: UsedControl; levelText?: string }) {
  const { t } = useLingui();
  const { names } = useGame();
  const { key, condition, level, maxStacks, sources } = control;
  const hints = sources.map((source) => {
    const { trigger } = source.effects.find(({ when }) => when[0] === condition) ?? {};
    return [names.source(source), ...describeTiming(trigger)].join(", ");
  });
  const text = { label: t(CONDITION_LABELS[condition]), hint: hints.join(" · ") };
  const setLevel = (next: number) =>
    onChange({ levels: { ...assumptions.levels, [key]: next } }, key);
  return maxStacks === 1 ? (
    <SwitchField {...text} value={level > 0} onChange={(isOn) => setLevel(Number(isOn))} />
  ) : (
    <SliderField
      {...text}
      value={level}
      max={maxStacks}
      text={levelText ?? `${level} / ${maxStacks}`}
      onChange={setLevel}
    />
  );
}
