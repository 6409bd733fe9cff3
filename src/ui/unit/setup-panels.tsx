import { Trans } from "@lingui/react/macro";
import { isCompanion } from "#engine/catalogue/units.ts";
import { unitBuffSource } from "#engine/loadout/buffs.ts";
import { type UnitBuild, unitBuffApplies } from "#engine/unit/build.ts";
import { unitScore } from "#engine/unit/figures.ts";
import { unitControls } from "#engine/unit/setup.ts";
import { Panel } from "../components/surfaces.tsx";
import { BuffList } from "../loadout/buff-list.tsx";
import type { BuffRules } from "../loadout/buff-picker.tsx";
import { ControlField, PresetField } from "../loadout/condition-fields.tsx";
import { useUnitEditor } from "./editor.ts";

export function ConditionsPanel() {
  const { build, editScenario } = useUnitEditor();
  const controls = unitControls(build);
  // On a frame the preset matters before any mod needs it, since Auto-fill goes by it.
  if (controls.length === 0 && build.unit.kind !== "frame") return null;
  return (
    <Panel title={<Trans>Conditions</Trans>}>
      <PresetField assumed={build.scenario} onChange={editScenario} />
      <p className="hint">
        <Trans>
          None gives the Arsenal's figures. Typical adds what ordinary fighting keeps up, such as
          kills and orbs. Auto-fill assumes the same.
        </Trans>
      </p>
      <div className="field-columns">
        {controls.map((control) => (
          <ControlField
            key={control.key}
            control={control}
            assumed={build.scenario}
            onChange={editScenario}
          />
        ))}
      </div>
    </Panel>
  );
}

const RULES: BuffRules<UnitBuild> = {
  applies: ({ unit }, buff) => unitBuffApplies(unit, buff),
  sourceOf: unitBuffSource,
  score: unitScore,
};

export function UnitBuffsPanel() {
  const { build, edit } = useUnitEditor();
  const hint = isCompanion(build.unit) ? (
    <Trans>Auras that help this companion.</Trans>
  ) : (
    <Trans>Your squad's abilities and auras, and bonuses of the mission.</Trans>
  );
  return <BuffList build={build} edit={edit} rules={RULES} hint={hint} />;
}
