import { LEAST_CHANGE } from "#engine/shared/numbers.ts";
import { formatChange } from "../i18n/format.ts";

/** A relative change, green if better and red if worse. NaN means that it is still being measured. */
export function Change({ value, isBetter = value > 0 }: { value: number; isBetter?: boolean }) {
  const isSeen = Math.abs(value) >= LEAST_CHANGE;
  return (
    <span className="change" data-tone={isSeen && (isBetter ? "good" : "bad")}>
      {isSeen ? formatChange(value) : Number.isNaN(value) ? "…" : "–"}
    </span>
  );
}
