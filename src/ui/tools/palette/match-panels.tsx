import { Trans, useLingui } from "@lingui/react/macro";
import { type ReactNode, useDeferredValue, useMemo } from "react";
import { type Metric, TOLERANCES } from "#engine/tools/colour/distance.ts";
import { bestOfEach, type Matcher } from "#engine/tools/colour/matching.ts";
import { describePlace, formatDistance } from "#ui/game/labels/palettes.ts";
import { Segmented, SliderField } from "#ui/shared/components/fields.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { choose, useChoices, useIsUsable } from "./choices.ts";
import { OwnedOnlySwitch } from "./owned.tsx";
import { MatchRow, PaletteCard, type Spot } from "./swatches.tsx";

const NEAREST_COUNT = 5;

interface MatchPanelsProps {
  matcher: Matcher;
  onOpen(spot: Spot): void;
  /** The panel where the colour is chosen. A phone shows the best match in it, since the list is out of sight. */
  children(bestMatch: ReactNode): ReactNode;
}

export function MatchPanels({ matcher, onOpen, children }: MatchPanelsProps) {
  const { t } = useLingui();
  const choices = useChoices();
  const { metric } = choices;
  const toleranceKey = `${metric}Tolerance` as const;
  const tolerance = choices[toleranceKey];
  // Deferred, so that the eyedropper keeps up with a finger while the search catches up.
  const colour = useDeferredValue(choices.colour);
  const matches = useMemo(() => matcher(colour), [matcher, colour]).filter(useIsUsable());
  const within = bestOfEach(matches).filter(({ distance }) => distance <= tolerance);

  return (
    <div className="stack palette-columns">
      {children(
        matches[0] && (
          <div className="best-match">
            <MatchRow wanted={colour} match={matches[0]} onOpen={onOpen} />
          </div>
        ),
      )}
      <div className="stack">
        <Panel title={t`Nearest swatches`}>
          {matches.length === 0 && (
            <p className="muted">
              <Trans>You have marked no palette as owned yet.</Trans>
            </p>
          )}
          <ol className="rows">
            {matches.slice(0, NEAREST_COUNT).map((match) => (
              <li key={`${match.palette.id} ${match.index}`}>
                <MatchRow wanted={colour} match={match} onOpen={onOpen} />
              </li>
            ))}
          </ol>
          <div className="field-columns">
            <OwnedOnlySwitch />
            <Segmented<Metric>
              label={t`Measure of distance`}
              choices={[
                { value: "ciede2000", label: "CIEDE2000" },
                { value: "rgb", label: t`RGB distance` },
              ]}
              value={metric}
              onChange={(value) => choose({ metric: value })}
            />
          </div>
        </Panel>
        <Panel
          title={t`Palettes with a match`}
          actions={<span className="hint">{within.length}</span>}
        >
          <SliderField
            label={t`Tolerance`}
            max={TOLERANCES[metric].max}
            value={tolerance}
            text={formatDistance(tolerance, metric)}
            onChange={(value) => choose({ [toleranceKey]: value })}
          />
          {within.length === 0 && (
            <p className="muted">
              <Trans>No palette has a colour this close. Raise the tolerance.</Trans>
            </p>
          )}
          <ol className="palette-cards">
            {within.map(({ palette, index, distance }) => (
              <PaletteCard key={palette.id} palette={palette} index={index} onOpen={onOpen}>
                <p className="hint">
                  <span className="match-distance">{formatDistance(distance, metric)}</span>
                  <br />
                  {describePlace(index)}
                </p>
              </PaletteCard>
            ))}
          </ol>
        </Panel>
      </div>
    </div>
  );
}
