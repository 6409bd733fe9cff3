import { LEAST_CHANGE } from "#engine/shared/numbers.ts";
import { formatChange } from "../i18n/format.ts";

/** A relative change, green where it is for the better. NaN is one that is still being measured. */
export function Change({ value, isBetter = value > 0 }: { value: number; isBetter?: boolean }) {
  const isSeen = Math.abs(value) >= LEAST_CHANGE;
  return (
    <span className="change" data-tone={isSeen && (isBetter ? "good" : "bad")}>
      {isSeen ? formatChange(value) : Number.isNaN(value) ? "…" : "–"}
    </span>
  );
}
