import { Trans } from "@lingui/react/macro";
import { isCompanion } from "#engine/catalogue/units.ts";
import { unitBuffSource } from "#engine/loadout/buffs.ts";
import { type UnitBuild, unitBuffApplies } from "#engine/unit/build.ts";
import { unitControls } from "#engine/unit/setup.ts";
import { BuffList } from "../loadout/buff-list.tsx";
import type { BuffRules } from "../loadout/buff-picker.tsx";
import { ControlField, PresetField } from "../loadout/condition-fields.tsx";
import { useUnitEditor } from "./editor.ts";

export function UnitConditions() {
  const { build, editScenario } = useUnitEditor();
  const controls = unitControls(build);
  return (
    <>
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
