import "./controls.css";
import type { ReactNode } from "react";

interface RadioRowProps {
  group: string;
  title: string;
  hint: ReactNode;
  isChosen: boolean;
  onChoose(): void;
  /** Shown at the end of the row. */
  children?: ReactNode;
}

export function RadioRow({ group, title, hint, isChosen, onChoose, children }: RadioRowProps) {
  return (
    <label className="row radio-row">
      <input type="radio" name={group} checked={isChosen} onChange={onChoose} />
      <span className="row-text">
        <strong>{title}</strong>
        {hint && <span className="hint">{hint}</span>}
      </span>
      {children}
    </label>
  );
}
