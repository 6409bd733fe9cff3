import { Trans } from "@lingui/react/macro";
import { ChevronRight } from "lucide-react";
import { useState } from "react";
import { toggled } from "#engine/shared/lists.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { Chip } from "#ui/shared/components/chip.tsx";
import type { Choice, FieldProps } from "#ui/shared/components/fields.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";

interface StatChoiceProps extends FieldProps<readonly string[]> {
  choices: Choice<string>[];
  /** What choosing none means. */
  anything: string;
}

/** A row that names the chosen stats, and opens a sheet of them all. */
export function StatChoice({ label, choices, anything, value, onChange }: StatChoiceProps) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  const chosen = choices.filter((choice) => value.includes(choice.value));
  return (
    <>
      <button type="button" className="row stat-choice" onClick={() => setOpen(true)}>
        <span className="row-text">
          <span className="hint">{label}</span>
          <strong>{chosen.map((choice) => choice.label).join(" · ") || anything}</strong>
        </span>
        <ChevronRight aria-hidden />
      </button>
      {isOpen && (
        <Sheet title={label} onClose={close}>
          <div className="cluster">
            {choices.map((choice) => (
              <Chip
                key={choice.value}
                isOn={value.includes(choice.value)}
                onClick={() => onChange(toggled(value, choice.value))}
              >
                {choice.label}
              </Chip>
            ))}
          </div>
          <div className="sheet-actions">
            <Button onClick={() => onChange([])}>{anything}</Button>
            <Button look="primary" onClick={close}>
              <Trans>Done</Trans>
            </Button>
          </div>
        </Sheet>
      )}
    </>
  );
}
