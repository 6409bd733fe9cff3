import { Trans, useLingui } from "@lingui/react/macro";
import { type Match, rankUpgrades } from "#engine/tools/colour/matching.ts";
import type { Slot } from "#engine/tools/colour/scheme.ts";
import { formatDistance, SLOT_LABELS } from "#ui/game/labels/palettes.ts";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { useChoices } from "./choices.ts";
import { PaletteName, type Spot } from "./swatches.tsx";

const UPGRADE_COUNT = 3;

interface UpgradePanelProps {
  parts: { slot: Slot; matches: Match[] }[];
  onOpen(spot: Spot): void;
}

export function UpgradePanel({ parts, onOpen }: UpgradePanelProps) {
  const { t } = useLingui();
  const { owned, metric } = useChoices();
  const upgrades = rankUpgrades(
    parts.map(({ matches }) => matches),
    new Set(owned),
  ).slice(0, UPGRADE_COUNT);
  const before = upgrades[0]?.before;
  const now = formatDistance(before ?? 0, metric);

  return (
    <Panel title={t`Best palette to get`}>
      <p className="hint">
        {upgrades.length === 0 ? (
          <Trans>No other palette would bring this scheme closer than yours do.</Trans>
        ) : before === undefined ? (
          <Trans>
            The scheme's mean distance with one palette alone. Mark yours under Palettes to see what
            each would add.
          </Trans>
        ) : (
          <Trans>With your palettes the scheme's mean distance is {now}. With one more:</Trans>
        )}
      </p>
      <ol className="rows">
        {upgrades.map(({ palette, after, improved }) => (
          <li key={palette.id}>
            <button type="button" className="row" onClick={() => onOpen({ palette })}>
              <span className="row-text">
                <PaletteName palette={palette} />
                {before !== undefined && (
                  <span className="hint">
                    {improved.map((index) => t(SLOT_LABELS[parts[index].slot])).join(" · ")}
                  </span>
                )}
              </span>
              <span className="match-distance">{formatDistance(after, metric)}</span>
            </button>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
