import { LEAST_CHANGE } from "#engine/shared/numbers.ts";
import { formatChange } from "../i18n/format.ts";

interface ChangeProps {
  value: number;
  isBetter?: boolean;
  isEstimate?: boolean;
}

/** A relative change, green if better and red if worse. NaN means that it is still being measured. */
export function Change({ value, isBetter = value > 0, isEstimate }: ChangeProps) {
  const isSeen = Math.abs(value) >= LEAST_CHANGE;
  return (
    <span className="change" data-tone={isSeen && (isBetter ? "good" : "bad")}>
      {isSeen && isEstimate && "≈ "}
      {isSeen ? formatChange(value) : Number.isNaN(value) ? "…" : "–"}
    </span>
  );
}
