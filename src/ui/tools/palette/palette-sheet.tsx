import { Trans, useLingui } from "@lingui/react/macro";
import { Check } from "lucide-react";
import { Fragment } from "react";
import type { Colour } from "#engine/tools/colour/colour.ts";
import { placeOf } from "#engine/tools/colour/palette.ts";
import { AVAILABILITY_LABELS, describePlace, nameOf } from "#ui/game/labels/palettes.ts";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { OwnedSwitch } from "./owned.tsx";
import { Marks, type Spot } from "./swatches.tsx";

interface PaletteSheetProps extends Spot {
  onPick(colour: Colour): void;
  onClose(): void;
}

const reveal = (element: HTMLElement | null) => {
  element?.scrollIntoView({ block: "center" });
};

/** One palette with swatches large enough to tap, and its rows numbered. */
export function PaletteSheet({ palette, index: found, onPick, onClose }: PaletteSheetProps) {
  const { t } = useLingui();
  const title = [nameOf(palette), found !== undefined && describePlace(found)];
  return (
    <Sheet title={title.filter(Boolean).join(" · ")} onClose={onClose}>
      <p className="cluster palette-marks muted">
        {t(AVAILABILITY_LABELS[palette.availability ?? "unknown"])}
        <Marks palette={palette} />
      </p>
      <OwnedSwitch palette={palette} />
      <p className="hint">
        <Trans>Tap a swatch to search for its colour.</Trans>
      </p>
      <div className="palette-grid">
        {palette.colours.map((colour, index) => {
          const { row, column } = placeOf(index);
          return (
            <Fragment key={`${row} ${column}`}>
              {column === 1 && <span aria-hidden>{row}</span>}
              <button
                type="button"
                ref={index === found ? reveal : undefined}
                aria-label={`${describePlace(index)}: ${colour}`}
                aria-current={index === found}
                title={colour}
                style={{ background: colour }}
                onClick={() => onPick(colour)}
              >
                {index === found && (
                  <span className="swatch-tick">
                    <Check aria-hidden />
                  </span>
                )}
              </button>
            </Fragment>
          );
        })}
      </div>
    </Sheet>
  );
}
