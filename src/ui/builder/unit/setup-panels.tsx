import { Trans } from "@lingui/react/macro";
import { unitControls } from "#engine/combat/frames/setup.ts";
import { unitBuffSource } from "#engine/model/builds/buffs.ts";
import { type UnitBuild, unitBuffApplies } from "#engine/model/builds/unit-build.ts";
import { isCompanion } from "#engine/model/catalogue/units.ts";
import { BuffList } from "../buffs/buff-list.tsx";
import type { BuffRules } from "../buffs/buff-picker.tsx";
import { ControlField, PresetField } from "../buffs/condition-fields.tsx";
import { useUnitEditor } from "../common/unit-editor.ts";

export function UnitConditions() {
  const { build, editScenario } = useUnitEditor();
  const controls = unitControls(build);
  return (
    <>
      <PresetField assumptions={build.scenario} onChange={editScenario} />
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
            assumptions={build.scenario}
            onChange={editScenario}
          />
        ))}
      </div>
    </>
  );
}

const RULES: BuffRules<UnitBuild> = {
  applies: ({ unit }, buff) => unitBuffApplies(unit, buff),
  sourceOf: unitBuffSource,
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
