import { Trans, useLingui } from "@lingui/react/macro";
import type { RuleSet } from "#engine/combat/rules/common/rule-set.ts";
import { modelTarget } from "#engine/combat/rules/rule-sets.ts";
import type { Enemy } from "#engine/model/catalogue/enemies.ts";
import {
  CUSTOM_ENEMY_RANGES,
  type CustomFigure,
  type Encounter,
  LEVEL_RANGE,
  type Target,
} from "#engine/model/enemies/target.ts";
import { SelectField, SliderField, SwitchField } from "#ui/shared/components/fields.tsx";
import { NumberField } from "#ui/shared/components/number-field.tsx";
import { formatPercent } from "#ui/shared/i18n/format.ts";
import { useEditor } from "../builds/weapon-editor.ts";
import { useGame } from "../data/use-game.ts";
import { describeFaction } from "../labels/describe-fight.ts";
import { CUSTOM_FIGURE_LABELS } from "../labels/enemies.ts";

interface TargetFieldsProps {
  rules: RuleSet;
  target: Target;
}

export function EncounterFields({ rules, target }: TargetFieldsProps) {
  const { editScenario } = useEditor();
  const change = (encounter: Partial<Encounter>, gesture?: string) =>
    editScenario({ enemies: [{ ...target, ...encounter }] }, gesture);
  return (
    <div className="field-columns">
      <NumberField
        label={<Trans>Level</Trans>}
        {...LEVEL_RANGE}
        decimals={0}
        value={target.level}
        onChange={(level) => change({ level }, "level")}
      />
      {rules.hasModifiers && (
        <SwitchField
          label={<Trans>Steel Path</Trans>}
          hint={<Trans>Enter the level that the game shows.</Trans>}
          value={target.steelPath}
          onChange={(steelPath) => change({ steelPath })}
        />
      )}
      {rules.hasModifiers && target.enemy.eximusHealth > 0 && (
        <SwitchField
          label={<Trans>Eximus</Trans>}
          value={target.eximus}
          onChange={(eximus) => change({ eximus })}
        />
      )}
      {target.enemy.armor > 0 && (
        <SliderField
          label={<Trans>Armour strip</Trans>}
          value={target.armorStrip}
          max={1}
          step={0.01}
          text={formatPercent(target.armorStrip)}
          onChange={(armorStrip) => change({ armorStrip }, "strip")}
        />
      )}
    </div>
  );
}

export function CustomEnemyFields({ rules, target }: TargetFieldsProps) {
  const { t } = useLingui();
  const { bestiary } = useGame().catalogue;
  const { editScenario } = useEditor();
  const { enemy } = target;
  const figures = (Object.keys(CUSTOM_ENEMY_RANGES) as CustomFigure[]).filter(
    (figure) => figure !== "overguard" || rules.hasModifiers,
  );
  const change = (own: Partial<Enemy>, gesture?: string) =>
    editScenario(
      { enemies: [modelTarget(bestiary, rules, enemy.id, target, { ...enemy, ...own }) ?? target] },
      gesture,
    );
  return (
    <fieldset className="custom-enemy">
      <legend className="eyebrow">
        <Trans>Your figures, at the base level</Trans>
      </legend>
      <div className="field-columns">
        <SelectField
          label={<Trans>Faction</Trans>}
          choices={bestiary.factions.map(({ id }) => ({ value: id, label: describeFaction(id) }))}
          value={target.faction.id}
          onChange={(faction) => change({ faction })}
        />
        {figures.map((figure) => (
          <NumberField
            key={figure}
            label={t(CUSTOM_FIGURE_LABELS[figure])}
            min={CUSTOM_ENEMY_RANGES[figure][0]}
            max={CUSTOM_ENEMY_RANGES[figure][1]}
            decimals={figure === "head" ? 1 : 0}
            value={enemy[figure]}
            onChange={(value) => change({ [figure]: value }, figure)}
          />
        ))}
      </div>
    </fieldset>
  );
}
