import { Trans, useLingui } from "@lingui/react/macro";
import type { RivenQuestion } from "#engine/rivens/gain/question.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { kitgunSlotLabel } from "#ui/game/labels/rivens.ts";
import { SelectField } from "#ui/shared/components/fields.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { GainGoalField, GainHint } from "../common/gain-goal-field.tsx";
import type { Variants } from "../common/use-variants.ts";

/** What a card's gain is measured on. */
export function MeasurePanel({ variants, chosen }: { variants: Variants; chosen: RivenQuestion }) {
  const { t } = useLingui();
  const { names } = useGame();
  const { baseline } = chosen;
  const labelOf = ({ baseline: { weapon } }: RivenQuestion) =>
    weapon.rivenClass === "kitgun" ? kitgunSlotLabel(weapon) : names.item(weapon.name);
  return (
    <Panel title={t`Damage gain`}>
      <GainHint build={baseline} />
      {variants.all.length > 1 && (
        <SelectField
          label={t`Weapon`}
          choices={variants.all.map((value) => ({ value, label: labelOf(value) }))}
          value={chosen}
          onChange={variants.choose}
        />
      )}
      <GainGoalField build={baseline} />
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
