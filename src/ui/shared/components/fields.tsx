import type { ComponentProps } from "react";
import { type ReactNode, useId } from "react";

export interface FieldProps<Value> {
  label: ReactNode;
  hint?: ReactNode;
  value: Value;
  onChange(value: Value): void;
}

export interface Choice<Value> {
  value: Value;
  label: string;
}

export function FieldLabel({
  id,
  label,
  hint,
}: {
  id: string;
  label: ReactNode;
  hint?: ReactNode;
}) {
  return (
    <label htmlFor={id}>
      {label}
      {hint && <span className="hint">{hint}</span>}
    </label>
  );
}

/** Why a field's text was refused. It shows nothing while there is no problem. */
export const FieldError = ({ id, problem }: { id?: string; problem: string | undefined }) =>
  problem && (
    <p id={id} className="field-error" role="alert">
      {problem}
    </p>
  );

type InputProps = FieldProps<string> &
  Pick<ComponentProps<"input">, "type" | "required" | "maxLength">;

export function InputField({ label, hint, onChange, ...input }: InputProps) {
  const id = useId();
  return (
    <div className="field">
      <FieldLabel id={id} label={label} hint={hint} />
      <input
        id={id}
        className="input"
        autoComplete="off"
        onChange={({ target }) => onChange(target.value)}
        {...input}
      />
    </div>
  );
}

interface SelectProps<Value> extends Omit<FieldProps<Value>, "label" | "hint"> {
  choices: readonly Choice<Value>[];
  id?: string;
  "aria-label"?: string;
}

/** The native control, because phones give it their own picker. */
export function Select<Value>({ choices, value, onChange, ...rest }: SelectProps<Value>) {
  return (
    <select
      className="input"
      value={choices.findIndex((choice) => choice.value === value)}
      onChange={(event) => onChange(choices[Number(event.target.value)].value)}
      {...rest}
    >
      {choices.map((choice, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the position is the option's value
        <option key={index} value={index}>
          {choice.label}
        </option>
      ))}
    </select>
  );
}

export function SelectField<const Value>({
  label,
  hint,
  ...select
}: FieldProps<Value> & SelectProps<Value>) {
  const id = useId();
  return (
    <div className="field select-field">
      <FieldLabel id={id} label={label} hint={hint} />
      <Select id={id} {...select} />
    </div>
  );
}

export function SwitchField({ label, hint, value, onChange }: FieldProps<boolean>) {
  return (
    <label className="field">
      <span>
        {label}
        {hint && <span className="hint">{hint}</span>}
      </span>
      <input
        type="checkbox"
        role="switch"
        className="switch"
        checked={value}
        aria-checked={value}
        onChange={(event) => onChange(event.target.checked)}
      />
    </label>
  );
}

interface SliderProps extends FieldProps<number> {
  min?: number;
  max: number;
  step?: number;
  /** The value as the player reads it. */
  text: string;
}

export function SliderField({
  label,
  hint,
  value,
  onChange,
  min = 0,
  max,
  step,
  text,
}: SliderProps) {
  const id = useId();
  return (
    <div className="slider">
      <FieldLabel id={id} label={label} hint={hint} />
      <output htmlFor={id} aria-hidden>
        {text}
      </output>
      <input
        id={id}
        type="range"
        min={min}
        max={max}
        step={step}
        value={value}
        aria-valuetext={text}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
    </div>
  );
}

interface SegmentedProps<Value> {
  label: string;
  choices: readonly Choice<Value>[];
  /** Undefined selects no choice. */
  value: Value | undefined;
  onChange(value: Value): void;
}

export function Segmented<Value>({ label, choices, value, onChange }: SegmentedProps<Value>) {
  const name = useId();
  return (
    <div className="segmented" role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice.label}>
          <input
            type="radio"
            name={name}
            checked={choice.value === value}
            onChange={() => onChange(choice.value)}
          />
          {choice.label}
        </label>
      ))}
    </div>
  );
}
