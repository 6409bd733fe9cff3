import "./buffs.css";
import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { type Assumptions, PRESETS } from "#engine/model/effects/conditions.ts";
import type { UsedControl } from "#engine/model/effects/effects.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { CONDITION_LABELS } from "#ui/game/labels/conditions.ts";
import { describeTiming } from "#ui/game/labels/describe-effects.ts";
import { Segmented, SliderField, SwitchField } from "#ui/shared/components/fields.tsx";
import { PRESET_LABELS } from "./labels.ts";

interface ConditionFieldsProps {
  assumptions: Assumptions;
  controls: readonly UsedControl[];
  onChange(change: Partial<Assumptions>, gesture?: string): void;
  /** Explains the presets. */
  hint: ReactNode;
  /** Shown instead of the number of stacks, where it returns something. */
  describeLevel?(control: UsedControl): string | undefined;
  /** Said of one control, below its sources. */
  noteOn?(control: UsedControl): string | undefined;
  /** Fields that come before the controls. */
  children?: ReactNode;
}

function ControlField({
  control,
  describeLevel,
  noteOn,
  assumptions,
  onChange,
}: ConditionFieldsProps & { control: UsedControl }) {
  const { t } = useLingui();
  const { names } = useGame();
  const { key, condition, level, maxStacks, sources } = control;
  const hints = sources.map((source) => {
    const { trigger } = source.effects.find(({ when }) => when[0] === condition) ?? {};
    return [names.source(source), ...describeTiming(trigger)].join(" · ");
  });
  const note = noteOn?.(control);
  const text = {
    label: t(CONDITION_LABELS[condition]),
    hint: (
      <>
        {hints.join(" / ")} {note && <span className="condition-note">{note}</span>}
      </>
    ),
  };
  const setLevel = (next: number) =>
    onChange({ levels: { ...assumptions.levels, [key]: next } }, key);
  return maxStacks === 1 ? (
    <SwitchField {...text} value={level > 0} onChange={(isOn) => setLevel(Number(isOn))} />
  ) : (
    <SliderField
      {...text}
      value={level}
      max={maxStacks}
      text={describeLevel?.(control) ?? `${level} / ${maxStacks}`}
      onChange={setLevel}
    />
  );
}

/** The presets, and a switch or slider for each condition that the build uses. */
export function ConditionFields(props: ConditionFieldsProps) {
  const { t } = useLingui();
  const { assumptions, controls, onChange, hint, children } = props;
  return (
    <>
      <Segmented
        label={t`Conditions`}
        choices={PRESETS.map((value) => ({ value, label: t(PRESET_LABELS[value]) }))}
        value={Object.keys(assumptions.levels).length > 0 ? undefined : assumptions.preset}
        onChange={(preset) => onChange({ preset, levels: {} })}
      />
      <p className="hint">{hint}</p>
      <div className="field-columns">
        {children}
        {controls.map((control) => (
          <ControlField key={control.key} {...props} control={control} />
        ))}
      </div>
    </>
  );
}
