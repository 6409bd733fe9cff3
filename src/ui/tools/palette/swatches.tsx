import { Trans } from "@lingui/react/macro";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import type { Colour } from "#engine/tools/colour/colour.ts";
import type { Match } from "#engine/tools/colour/matching.ts";
import { COLUMNS, type Palette, placeOf, ROWS } from "#engine/tools/colour/palette.ts";
import { describePlace, formatDistance, nameOf } from "#ui/game/labels/palettes.ts";
import { PLATFORM_NAMES } from "#ui/game/labels/prices.ts";
import { useChoices } from "./choices.ts";

/** A palette to look at, and the swatch to find in it. */
export type Spot = Pick<Match, "palette"> & { index?: number };

/** With two colours, it shows them side by side. */
export const Swatch = ({ colour, beside = colour }: { colour?: Colour; beside?: Colour }) => (
  <span
    className="swatch"
    data-empty={!colour}
    style={colour ? { background: `linear-gradient(90deg, ${colour} 50%, ${beside} 0)` } : {}}
  />
);

export const Marks = ({ palette: { availability, platform } }: { palette: Palette }) => (
  <>
    {availability && availability !== "market" && (
      <span className="tag warn">
        <Trans>Limited</Trans>
      </span>
    )}
    {platform && <span className="tag">{PLATFORM_NAMES[platform]}</span>}
  </>
);

export const PaletteName = ({ palette }: { palette: Palette }) => (
  <span className="cluster palette-marks">
    <strong>{nameOf(palette)}</strong>
    <Marks palette={palette} />
  </span>
);

/** One gradient a column: 67 palettes would be 6,030 elements. */
function columnsOf({ colours }: Palette): string {
  return Array.from({ length: COLUMNS }, (_, column) => {
    const stops = colours
      .filter((_, index) => index % COLUMNS === column)
      .map((colour, row) => `${colour} 0 ${(100 * (row + 1)) / ROWS}%`);
    return `linear-gradient(${stops}) ${(100 * column) / (COLUMNS - 1)}% / ${100 / COLUMNS}% no-repeat`;
  }).join();
}

interface PaletteCardProps extends Spot {
  onOpen(spot: Spot): void;
  /** Below the picture. */
  children: ReactNode;
}

/** A palette laid out as in the game, with one swatch ticked. */
export function PaletteCard({ palette, index, onOpen, children }: PaletteCardProps) {
  const place = index === undefined ? undefined : placeOf(index);
  return (
    <li className="palette-card">
      <button type="button" onClick={() => onOpen({ palette, index })}>
        <strong>{nameOf(palette)}</strong>
        <span className="palette-picture" style={{ background: columnsOf(palette) }}>
          {place && (
            <span className="swatch-tick" style={{ gridArea: `${place.row} / ${place.column}` }}>
              <Check aria-hidden />
            </span>
          )}
        </span>
      </button>
      {children}
      <div className="cluster palette-marks">
        <Marks palette={palette} />
      </div>
    </li>
  );
}

interface MatchRowProps {
  wanted: Colour;
  match: Match;
  /** What the colour is for. */
  title?: string;
  onOpen(spot: Spot): void;
}

export function MatchRow({ wanted, match, title, onOpen }: MatchRowProps) {
  const { metric } = useChoices();
  return (
    <button type="button" className="row" onClick={() => onOpen(match)}>
      <Swatch colour={wanted} beside={match.colour} />
      <span className="row-text">
        {title && <span className="eyebrow">{title}</span>}
        <PaletteName palette={match.palette} />
        <span className="hint">{describePlace(match.index)}</span>
      </span>
      <span className="match-distance">{formatDistance(match.distance, metric)}</span>
    </button>
  );
}
