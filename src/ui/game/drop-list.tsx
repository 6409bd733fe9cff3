import type { Drop } from "#engine/catalogue/drops.ts";
import { formatNumber } from "./format.ts";

/** The game publishes its drop tables in English alone. */
export const DropList = ({ drops }: { drops: readonly Drop[] }) =>
  drops.map(({ place, chance }) => (
    <span key={place} className="drop" lang="en">
      {place} · {formatNumber(100 * chance)}%
    </span>
  ));
