import { useLingui } from "@lingui/react/macro";
import { unitControls } from "#engine/combat/frames/setup.ts";
import { unitBuffSource } from "#engine/model/builds/buffs.ts";
import { type UnitBuild, unitBuffApplies } from "#engine/model/builds/unit-build.ts";
import { isCompanion } from "#engine/model/catalogue/units.ts";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { BuffList } from "../buffs/buff-list.tsx";
import type { BuffRules } from "../buffs/buff-picker.tsx";
import { ConditionFields } from "../buffs/condition-fields.tsx";
import { useUnitEditor } from "../common/unit-editor.ts";
import { OwnerPanel } from "./companion/owner-panel.tsx";

export function UnitPlayStyleSheet({ onClose }: { onClose(): void }) {
  const { t } = useLingui();
  const { build, editScenario } = useUnitEditor();
  return (
    <Sheet title={t`Play style`} onClose={onClose}>
      <ConditionFields
        assumptions={build.scenario}
        controls={unitControls(build)}
        onChange={editScenario}
        hint={t`None gives the Arsenal's figures. Typical adds what ordinary fighting keeps up, such as kills and orbs. Auto-fill assumes the same.`}
      />
    </Sheet>
  );
}

const RULES: BuffRules<UnitBuild> = {
  applies: ({ unit }, buff) => unitBuffApplies(unit, buff),
  sourceOf: unitBuffSource,
};

export function UnitLoadoutSheet({ onClose }: { onClose(): void }) {
  const { t } = useLingui();
  const { build, edit } = useUnitEditor();
  const hint = isCompanion(build.unit)
    ? t`Auras that help this companion.`
    : t`Your squad's abilities and auras, and bonuses of the mission.`;
  return (
    <Sheet title={t`Loadout`} onClose={onClose}>
      {isCompanion(build.unit) && <OwnerPanel />}
      <BuffList build={build} edit={edit} rules={RULES} hint={hint} />
    </Sheet>
  );
}
