import { Trans, useLingui } from "@lingui/react/macro";
import { RotateCcw } from "lucide-react";
import {
  editableBaseStats,
  listedBaseStat,
  rangeOfBaseStat,
} from "#engine/combat/hit/base-stats.ts";
import type { BaseStat, WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { DAMAGE_TYPES, isDamageType } from "#engine/model/effects/damage-types.ts";
import { withOptional } from "#engine/shared/records.ts";
import type { Editing } from "#ui/game/builds/editor.ts";
import { STAT_LABELS } from "#ui/game/labels/stats.ts";
import { FIGURE_LABELS } from "#ui/game/labels/weapons.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { NumberField } from "#ui/shared/components/number-field.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { formatNumber, formatPercent } from "#ui/shared/i18n/format.ts";

function BaseStatField({ stat, build, edit }: Editing<WeaponBuild> & { stat: BaseStat }) {
  const { t } = useLingui();
  const own = build.overrides[stat];
  const listedValue = listedBaseStat(build.mode, stat);
  const [min, max] = rangeOfBaseStat(stat);
  const isPercent = stat === "critChance" || stat === "statusChance";
  const listed = isPercent ? formatPercent(listedValue) : formatNumber(listedValue);
  const figure =
    stat === "pellets"
      ? "multishot"
      : stat === "fireRate" && build.weapon.melee
        ? "attackSpeed"
        : stat;
  const set = (value?: number) =>
    edit({ ...build, overrides: withOptional(build.overrides, stat, value) }, stat);
  return (
    <NumberField
      label={t(isDamageType(figure) ? STAT_LABELS[figure] : FIGURE_LABELS[figure])}
      hint={own !== undefined && t`Our data says ${listed}`}
      unit={isPercent ? "%" : ""}
      decimals={stat === "pellets" || stat === "magazine" ? 0 : 3}
      value={own ?? listedValue}
      min={min}
      max={max}
      onChange={(value) => set(value === listedValue ? undefined : value)}
    />
  );
}

export function BaseStatsSheet(props: Editing<WeaponBuild> & { onClose(): void }) {
  const { build, edit, onClose } = props;
  const fieldsOf = (stats: readonly BaseStat[]) => (
    <div className="field-columns">
      {stats.map((stat) => (
        <BaseStatField key={stat} stat={stat} build={build} edit={edit} />
      ))}
    </div>
  );
  return (
    <Sheet title={<Trans>Base stats</Trans>} onClose={onClose}>
      <p className="hint">
        <Trans>
          If the game has changed this mode, enter what the Arsenal shows with no mods on. Your
          figures travel with the build.
        </Trans>
      </p>
      {fieldsOf(editableBaseStats(build).filter((stat) => !isDamageType(stat)))}
      <h3 className="eyebrow">
        <Trans>Damage of one pellet or hit</Trans>
      </h3>
      {fieldsOf(DAMAGE_TYPES)}
      <Button
        icon={RotateCcw}
        disabled={Object.keys(build.overrides).length === 0}
        onClick={() => edit({ ...build, overrides: {} })}
      >
        <Trans>Reset to our data</Trans>
      </Button>
    </Sheet>
  );
}
