import "./week.css";
import { useLingui } from "@lingui/react/macro";
import { Check, Minus } from "lucide-react";
import type { ReactNode } from "react";
import type { Progress } from "#engine/world/week/checklist.ts";
import { Countdown } from "../../time/countdown.tsx";
import { formatRoughly } from "../../time/format.ts";
import { toggle } from "./store.ts";

interface TickRowProps {
  name: string;
  progress: Progress;
  /** Beside the name. */
  tags?: ReactNode;
  onOpen?(): void;
  /** One line, for what was done before the list opened. */
  isFolded?: boolean;
  children: ReactNode;
}

export function TickRow({ name, progress, tags, onOpen, isFolded, children }: TickRowProps) {
  const { t } = useLingui();
  const { ticks, open, due } = progress;
  const checked = ticks.length > open.length && (open.length === 0 || "mixed");
  const text = (
    <>
      <span className="week-name">
        {name} {tags}
      </span>
      {due && <Countdown to={due} format={formatRoughly} />}
      {!isFolded && <span className="hint">{children}</span>}
    </>
  );
  return (
    <li className="week-row" data-done={checked === true}>
      {/* biome-ignore lint/a11y/useSemanticElements: only a button is guarded against double taps */}
      <button
        type="button"
        role="checkbox"
        className="tick-target week-tick"
        aria-checked={checked}
        aria-label={t`Done: ${name}`}
        disabled={ticks.length === 0}
        onClick={() => toggle(progress)}
      >
        <span>
          {checked === "mixed" ? <Minus aria-hidden /> : checked && <Check aria-hidden />}
        </span>
      </button>
      {onOpen ? (
        <button type="button" className="row week-text" aria-haspopup="dialog" onClick={onOpen}>
          {text}
        </button>
      ) : (
        <div className="week-text">{text}</div>
      )}
    </li>
  );
}
