import { Trans, useLingui } from "@lingui/react/macro";
import { RotateCcw } from "lucide-react";
import { listedPool, poolsFor } from "#engine/combat/frames/setup.ts";
import { MAX_POOL, MAX_RANK } from "#engine/model/builds/unit-build.ts";
import type { Pool } from "#engine/model/catalogue/units.ts";
import { STAT_LABELS } from "#ui/game/labels/stats.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { SliderField } from "#ui/shared/components/fields.tsx";
import { NumberField } from "#ui/shared/components/number-field.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { formatNumber } from "#ui/shared/i18n/format.ts";
import { useUnitEditor } from "../common/unit-editor.ts";

function PoolField({ pool }: { pool: Pool }) {
  const { t } = useLingui();
  const { build, edit } = useUnitEditor();
  const { [pool]: own, ...others } = build.overrides;
  const usual = listedPool(build.unit, pool, build.rank);
  const listed = formatNumber(usual ?? 0);
  return (
    <NumberField
      label={t(STAT_LABELS[pool])}
      hint={own !== undefined && usual !== undefined && t`Our data says ${listed}`}
      decimals={0}
      value={own ?? usual}
      min={0}
      max={MAX_POOL}
      onClear={usual === undefined ? () => edit({ ...build, overrides: others }, pool) : undefined}
      onChange={(value) =>
        edit({ ...build, overrides: value === usual ? others : { ...others, [pool]: value } }, pool)
      }
    />
  );
}

function PoolFields() {
  const { build } = useUnitEditor();
  return (
    <div className="field-columns">
      {poolsFor(build.unit).map((pool) => (
        <PoolField key={pool} pool={pool} />
      ))}
    </div>
  );
}

/** No figure can be worked out without base stats, so missing ones are asked for on the page itself. */
export function UnknownPools() {
  const { build } = useUnitEditor();
  if (build.unit.pools) return null;
  return (
    <Panel title={<Trans>Base stats</Trans>}>
      <p className="hint">
        <Trans>
          The game's data has no figures for this companion. Enter what the Arsenal shows with no
          mods on.
        </Trans>
      </p>
      <PoolFields />
    </Panel>
  );
}

export function BasePoolsSheet({ onClose }: { onClose(): void }) {
  const { build, edit } = useUnitEditor();
  const { rank, unit, overrides } = build;
  return (
    <Sheet title={<Trans>Base stats</Trans>} onClose={onClose}>
      <p className="hint">
        <Trans>
          If the Arsenal shows other figures with no mods on, enter them. They travel with the
          build.
        </Trans>
      </p>
      <PoolFields />
      {unit.rankGain && (
        <SliderField
          label={<Trans>Rank</Trans>}
          hint={<Trans>Capacity and abilities stay as at rank 30.</Trans>}
          value={rank}
          max={MAX_RANK}
          text={`${rank} / ${MAX_RANK}`}
          onChange={(next) => edit({ ...build, rank: next }, "rank")}
        />
      )}
      <Button
        icon={RotateCcw}
        disabled={Object.keys(overrides).length === 0}
        onClick={() => edit({ ...build, overrides: {} })}
      >
        <Trans>Reset to our data</Trans>
      </Button>
    </Sheet>
  );
}
