import "./figures.css";
import { useLingui } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import { Sheet } from "#ui/shared/components/sheet.tsx";

interface FigureRowProps {
  label: string;
  icon?: ReactNode;
  /** Shown after the label. */
  mark?: ReactNode;
  base: string;
  value: string;
  isMain?: boolean;
  /** Its breakdown, shown on a tap. */
  children: ReactNode;
}

export const BreakdownLine = ({ label, value }: { label: string; value: string }) => (
  <p className="breakdown-line">
    <span>{label}</span> <strong>{value}</strong>
  </p>
);

export function FigureRow({ label, icon, mark, base, value, isMain, children }: FigureRowProps) {
  const { t } = useLingui();
  const [isOpen, setOpen] = useState(false);
  return (
    <li>
      <button
        type="button"
        className="row figure"
        data-main={isMain}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {icon}
        <span className="figure-label">{label}</span>
        {mark}
        {base !== value && (
          <span className="hint">
            {base}{" "}
            <span role="img" aria-label={t`becomes`}>
              →
            </span>
          </span>
        )}
        <strong>{value}</strong>
      </button>
      {isOpen && (
        <Sheet title={label} onClose={() => setOpen(false)}>
          {children}
          <p className="breakdown-line breakdown-result">
            <span>{label}</span>
            <strong>{value}</strong>
          </p>
        </Sheet>
      )}
    </li>
  );
}
