import { Trans, useLingui } from "@lingui/react/macro";
import { hasExtras } from "#engine/riven/baseline.ts";
import type { Trial } from "#engine/riven/gain.ts";
import { SelectField } from "../components/fields.tsx";
import { Panel } from "../components/surfaces.tsx";
import { useGame } from "../game/use-game.ts";
import type { Trials } from "../riven/analysis/use-trials.ts";
import { kitgunSlotLabel } from "../riven/labels.ts";
import { YardstickField } from "../riven/yardstick-field.tsx";

/** What a card's gain is measured on. */
export function MeasurePanel({ trials, chosen }: { trials: Trials; chosen: Trial }) {
  const { t } = useLingui();
  const { names } = useGame();
  const { baseline } = chosen;
  const labelOf = ({ baseline: { weapon } }: Trial) =>
    weapon.rivenClass === "kitgun" ? kitgunSlotLabel(weapon) : names.item(weapon.name);
  return (
    <Panel title={t`Damage gain`}>
      <p className="hint">
        <Trans>The best build with this riven at rank 8, against the best without one.</Trans>{" "}
        {hasExtras(baseline) && (
          <Trans>Both keep the perks, arcanes and buffs of your last build of this weapon.</Trans>
        )}
      </p>
      {trials.all.length > 1 && (
        <SelectField
          label={t`Weapon`}
          choices={trials.all.map((value) => ({ value, label: labelOf(value) }))}
          value={chosen}
          onChange={trials.choose}
        />
      )}
      <YardstickField build={baseline} />
      {baseline.scenario.enemies.length > 0 && (
        <p className="hint">
          <Trans>
            Here the enemy sets only the faction and the head. The analyser can also judge by time
            to kill, which gives another figure.
          </Trans>
        </p>
      )}
    </Panel>
  );
}
