import { Trans, useLingui } from "@lingui/react/macro";
import { goalFigures } from "#engine/combat/figures/weapon-figures.ts";
import { chosenCombo } from "#engine/model/builds/weapon-build.ts";
import { EditedMark, isEdited } from "#ui/game/builds/edited-mark.tsx";
import { useEditor } from "#ui/game/builds/weapon-editor.ts";
import { FigureRow } from "#ui/game/figures/figure-row.tsx";
import { formatDamage } from "#ui/game/labels/format-figure.ts";
import { GOAL_LABELS } from "#ui/game/labels/weapons.ts";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { DamageSteps } from "./breakdown.tsx";

export function DamagePanel() {
  const { t } = useLingui();
  const { build } = useEditor();
  const { weapon, mode, scenario } = build;
  const isSwing = mode.melee === "swing";
  const window = scenario.burstWindow;
  const remarks = [
    t`Averages before the enemy's armour and weaknesses, without status damage.`,
    mode.attacks.length > 1 && t`Every part of the attack hits at its centre.`,
    mode.incarnon && !weapon.melee && t`Refilling the Incarnon gauge is not counted.`,
    mode.trigger === "held" && t`The beam is fully ramped up.`,
    window > 0 && !weapon.melee && t`Burst DPS is measured over ${window} s.`,
    isSwing &&
      !chosenCombo(build) &&
      t`With no stance, damage per second is one hit times attack speed.`,
    weapon.category === "zaw" && t`A zaw's heavy and slide attacks are unknown.`,
  ];
  return (
    <Panel title={<Trans>Damage dealt</Trans>} actions={<EditedMark when={isEdited(build)} />}>
      <ul>
        {goalFigures(build).map(({ id, base, value, breakdown }) => (
          <FigureRow
            key={id}
            label={t(GOAL_LABELS[id])}
            base={formatDamage(base)}
            value={formatDamage(value)}
            isMain={id === scenario.goal}
          >
            <DamageSteps breakdown={breakdown} />
          </FigureRow>
        ))}
      </ul>
      <p className="hint">{remarks.filter(Boolean).join(" ")}</p>
    </Panel>
  );
}
