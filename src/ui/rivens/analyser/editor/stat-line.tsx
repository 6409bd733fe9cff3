import { Trans, useLingui } from "@lingui/react/macro";
import { Lock, LockOpen } from "lucide-react";
import { useId, useState } from "react";
import type { RivenStat } from "#engine/model/catalogue/rivens.ts";
import {
  type Draft,
  draftLines,
  isCurseAt,
  rangeAt,
  readPrinted,
  statChoices,
  withLine,
} from "#engine/rivens/card/draft.ts";
import { statOf } from "#engine/rivens/card/riven.ts";
import { printedText } from "#engine/rivens/card/trade-text.ts";
import { isWithin, printedDecimals } from "#engine/rivens/card/values.ts";
import type { Mark } from "#engine/rivens/reading/draft/doubts.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { rivenStatLabel } from "#ui/game/labels/rivens.ts";
import { IconButton } from "#ui/shared/components/button.tsx";
import { Select } from "#ui/shared/components/fields.tsx";
import { compareNames } from "#ui/shared/i18n/format.ts";
import { DoubtNote } from "../../scan/doubt-note.tsx";

interface StatLineProps {
  draft: Draft;
  position: number;
  mark: Mark | undefined;
  isPlain: boolean;
  onChange(draft: Draft): void;
  onLock(stat: string | undefined): void;
}

interface RangeSliderProps {
  label: string;
  stat: RivenStat;
  /** The values at the lowest and highest roll. A curse's range runs downwards. */
  range: [number, number];
  printed: number | undefined;
  onChange(printed: number): void;
}

/** One step is the card's last digit. */
function RangeSlider({ label, stat, range: [from, to], printed, onChange }: RangeSliderProps) {
  const perUnit = 10 ** printedDecimals(stat) * (to < from ? -1 : 1);
  const step = (value: number) => Math.round(value * perUnit);
  return (
    <>
      <span>{printedText(stat, from)}</span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={printed === undefined ? undefined : printedText(stat, printed)}
        min={step(from)}
        max={step(to)}
        value={step(printed ?? (from + to) / 2)}
        onChange={(event) => onChange(event.target.valueAsNumber / perUnit)}
      />
      <span>{printedText(stat, to)}</span>
    </>
  );
}

export function StatLine({ draft, position, mark, isPlain, onChange, onLock }: StatLineProps) {
  const { t } = useLingui();
  const { rivens } = useGame().catalogue;
  const id = useId();
  const [typed, setTyped] = useState<{ text: string; readAs: number | undefined }>();
  const line = draftLines(draft)[position];
  const { printed } = line;
  const stat = line.stat ? statOf(rivens, line.stat) : undefined;
  const isCurse = isCurseAt(draft, position);
  const number = position + 1;
  const name = isCurse ? t`Curse` : t`Buff ${number}`;
  const range = isPlain ? undefined : rangeAt(rivens, draft, position);
  const isLocked = stat !== undefined && draft.locked === stat.id;

  // The slider changes the value from outside, and then the typed text is stale.
  const text = typed?.readAs === printed ? typed?.text : undefined;
  const isUnread = Boolean(text?.trim()) && printed === undefined;
  const isOutside = range !== undefined && printed !== undefined && !isWithin(range, printed);
  const setPrinted = (next: number | undefined) =>
    onChange(withLine(draft, position, { ...line, printed: next }));

  const choices = statChoices(rivens, draft, position)
    .map((own) => ({ value: own.id, label: rivenStatLabel(own.id) }))
    .sort((a, b) => compareNames(a.label, b.label));

  return (
    <div className="riven-line" data-curse={isCurse} data-marked={Boolean(mark)}>
      <Select
        aria-label={name}
        choices={stat ? choices : [{ value: "", label: `${name}…` }, ...choices]}
        value={line.stat ?? ""}
        onChange={(next) => onChange(withLine(draft, position, { ...line, stat: next }))}
      />
      <input
        className="input"
        inputMode="decimal"
        autoComplete="off"
        aria-label={t`${name} value`}
        aria-invalid={isUnread || isOutside}
        aria-describedby={id}
        disabled={!stat}
        value={text ?? (stat && printed !== undefined ? printedText(stat, printed) : "")}
        onFocus={(event) => event.target.select()}
        onBlur={() => isUnread || setTyped(undefined)}
        onChange={({ target: { value } }) => {
          const readAs = stat && readPrinted(stat, isCurse, value);
          setTyped({ text: value, readAs });
          setPrinted(readAs);
        }}
      />
      {stat && range && (
        <div className="riven-range">
          <RangeSlider
            label={t`${name} roll`}
            stat={stat}
            range={range}
            printed={printed}
            onChange={setPrinted}
          />
          <IconButton
            icon={isLocked ? Lock : LockOpen}
            label={t`${name} is locked`}
            aria-pressed={isLocked}
            onClick={() => onLock(isLocked ? undefined : stat.id)}
          />
        </div>
      )}
      <p id={id} className="field-error">
        <DoubtNote mark={mark} />
        {isUnread && <Trans>Enter the number as the card prints it.</Trans>}
        {isOutside && <Trans>Outside the range. It is kept as typed.</Trans>}
      </p>
    </div>
  );
}
