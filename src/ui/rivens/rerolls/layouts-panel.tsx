import { Trans, useLingui } from "@lingui/react/macro";
import { RotateCcw } from "lucide-react";
import { EVEN_LAYOUTS, type LayoutOdds } from "#engine/rivens/rerolls/stat-pool.ts";
import { IconButton } from "#ui/shared/components/button.tsx";
import { NumberField } from "#ui/shared/components/number-field.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { layoutOdds } from "./own-run.ts";

export function LayoutsPanel({ layouts }: { layouts: LayoutOdds }) {
  const { t } = useLingui();
  const field = (key: keyof LayoutOdds, label: string) => (
    <NumberField
      label={label}
      unit="%"
      min={0}
      max={1}
      value={layouts[key]}
      onChange={(chance) => layoutOdds.change({ [key]: chance })}
    />
  );
  const reset = (
    <IconButton
      icon={RotateCcw}
      label={t`Back to even odds`}
      onClick={() => layoutOdds.change(EVEN_LAYOUTS)}
    />
  );
  return (
    <Panel title={t`Assumed odds`} actions={reset}>
      <p className="hint">
        <Trans>
          The game does not publish the odds of each layout. Like Riven Mirror, we assume two or
          three buffs evenly, a curse half the time, and every stat as likely as any other.
        </Trans>
      </p>
      {field("threeBuffs", t`Chance of three buffs`)}
      {field("curse", t`Chance of a curse`)}
    </Panel>
  );
}
