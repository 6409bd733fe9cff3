/** Fields for the optional properties of an object. Emptying a field removes its property. */

import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { ABILITY_LIMITS } from "#engine/model/abilities/ability.ts";
import { omit } from "#engine/shared/records.ts";
import { Chip } from "#ui/shared/components/chip.tsx";
import { type Choice, InputField, SelectField } from "#ui/shared/components/fields.tsx";
import { NumberField } from "#ui/shared/components/number-field.tsx";

/** Changes in a row with the same `gesture` are undone as one. */
export interface PartProps<Part> {
  part: Part;
  onChange(part: Part, gesture?: string): void;
}

interface MemberProps<Key extends string, Value, Part>
  extends PartProps<Part & { [Own in Key]?: Value }> {
  name: Key;
  label: string;
  hint?: ReactNode;
}

export function OptionalNumber<Key extends string, Part>({
  part,
  name,
  onChange,
  min = -ABILITY_LIMITS.value,
  max = ABILITY_LIMITS.value,
  ...text
}: MemberProps<Key, number, Part> & { min?: number; max?: number }) {
  return (
    <NumberField
      {...text}
      value={part[name]}
      min={min}
      max={max}
      decimals={4}
      onChange={(value) => onChange({ ...part, [name]: value }, name)}
      onClear={() => onChange(omit(part, name), name)}
    />
  );
}

export function OptionalChoice<Key extends string, Value extends string, Part>({
  part,
  name,
  onChange,
  choices,
  none,
  ...text
}: MemberProps<Key, Value, Part> & { choices: readonly Choice<Value>[]; none?: string }) {
  const { t } = useLingui();
  return (
    <SelectField<Value | undefined>
      {...text}
      choices={[{ value: undefined, label: none ?? t`None` }, ...choices]}
      value={part[name]}
      onChange={(value) => onChange(value ? { ...part, [name]: value } : omit(part, name))}
    />
  );
}

/** `shown` is displayed in place of the stored text, for example its translation. */
export function OptionalText<Key extends string, Part>({
  part,
  name,
  onChange,
  shown,
  ...field
}: MemberProps<Key, string, Part> & { shown?: string; maxLength?: number }) {
  return (
    <InputField
      maxLength={ABILITY_LIMITS.name}
      {...field}
      value={shown ?? part[name] ?? ""}
      onChange={(value) => onChange(value ? { ...part, [name]: value } : omit(part, name), name)}
    />
  );
}

interface TogglesProps<Value> {
  label: string;
  choices: readonly (Choice<Value> & { icon?: ReactNode })[];
  values: readonly Value[];
  onChange(values: Value[]): void;
}

export function Toggles<Value extends string>({
  label,
  choices,
  values,
  onChange,
}: TogglesProps<Value>) {
  const toggled = (own: Value) =>
    choices.map(({ value }) => value).filter((value) => values.includes(value) !== (value === own));
  return (
    <fieldset className="cluster skills-toggles">
      <legend>{label}</legend>
      {choices.map(({ value, label: text, icon }) => (
        <Chip key={value} isOn={values.includes(value)} onClick={() => onChange(toggled(value))}>
          {icon}
          {text}
        </Chip>
      ))}
    </fieldset>
  );
}
