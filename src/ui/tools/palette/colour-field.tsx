import { useLingui } from "@lingui/react/macro";
import { useId, useState } from "react";
import { type Colour, channelsOf, readColour } from "#engine/tools/colour/colour.ts";
import { FieldError } from "#ui/shared/components/fields.tsx";

interface Draft {
  text: string;
  shownFor: Colour;
  /** The colour when typing began. Invalid text restores it, so typing `255, 0,` does not leave hex `255`. */
  before: Colour;
  /** An error is shown only once the player has finished typing. */
  isFinished?: boolean;
}

/** The device's own picker, and the same colour as text. */
export function ColourField({
  value,
  onChange,
}: {
  value: Colour;
  onChange(colour: Colour): void;
}) {
  const { t } = useLingui();
  const id = useId();
  const [draft, setDraft] = useState<Draft>();
  const current = draft?.shownFor === value ? draft : undefined;
  const typed = current?.isFinished ? readColour(current.text) : undefined;
  const problems = {
    "not-a-colour": t`That is not a colour. Type hex such as #C8A04B, or RGB such as 200, 160, 75.`,
    "out-of-range": t`Red, green and blue each run from 0 to 255.`,
  };

  function type(text: string): void {
    const read = readColour(text);
    const before = current?.before ?? value;
    const shownFor = read.ok ? read.value : before;
    setDraft({ text, shownFor, before });
    onChange(shownFor);
  }

  const finish = () =>
    setDraft(
      current && !readColour(current.text).ok ? { ...current, isFinished: true } : undefined,
    );

  return (
    <div className="colour-field">
      <input
        type="color"
        aria-label={t`Colour picker`}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      <input
        className="input"
        aria-label={t`Hex or RGB`}
        placeholder={t`Hex or RGB`}
        autoComplete="off"
        spellCheck={false}
        value={current?.text ?? value.toUpperCase()}
        aria-invalid={typed?.ok === false}
        aria-describedby={id}
        onChange={({ target }) => type(target.value)}
        onFocus={({ target }) => target.select()}
        onBlur={finish}
        onKeyDown={({ key }) => key === "Enter" && finish()}
      />
      {typed?.ok === false ? (
        <FieldError id={id} problem={problems[typed.problem]} />
      ) : (
        <p id={id} className="hint">
          RGB {channelsOf(value).join(", ")}
        </p>
      )}
    </div>
  );
}
