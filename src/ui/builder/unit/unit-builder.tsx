import "./unit.css";
import { useLingui } from "@lingui/react/macro";
import type { UnitBuild } from "#engine/model/builds/unit-build.ts";
import { isCompanion } from "#engine/model/catalogue/units.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { describeUnit } from "#ui/game/labels/describe-effects.ts";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { usePageTitle } from "#ui/shared/hooks/page-title.ts";
import { describeBudgetChip, withCount } from "../common/auto-fill/forma-field.tsx";
import { useAutoFill } from "../common/auto-fill/use-auto-fill.ts";
import { BuildHeader } from "../common/build-header.tsx";
import { BuilderLayout } from "../common/builder-layout.tsx";
import { useConfigs } from "../common/configs/use-configs.ts";
import type { Visit } from "../common/configs/use-visit.ts";
import { useUnitEditor } from "../common/unit-editor.ts";
import { AbilitiesPanel } from "./abilities/abilities-panel.tsx";
import { UnitConstraintsSheet } from "./auto-fill/constraints-sheet.tsx";
import { UNIT_FILLER } from "./auto-fill/filler.ts";
import { BasePoolsSheet, UnknownPools } from "./base-pools.tsx";
import { MoaPartsPanel } from "./companion/moa-parts-panel.tsx";
import { OwnerPanel } from "./companion/owner-panel.tsx";
import { WeaponPanel } from "./companion/weapon-panel.tsx";
import { FiguresPanel } from "./figures-panel.tsx";
import { UnitBuffsPanel, UnitConditions } from "./setup-panels.tsx";
import { UnitBar } from "./unit-bar.tsx";
import { UnitModsPanel } from "./unit-mods-panel.tsx";

export function UnitBuilder({ visit }: { visit: Visit<UnitBuild> }) {
  const { t } = useLingui();
  const { names } = useGame();
  const { build, history } = useUnitEditor();
  const { unit, weapon, buffs, constraints } = build;
  const name = names.item(unit.name);
  usePageTitle(t`${name} Build`);
  const configs = useConfigs(visit, build);
  const autoFill = useAutoFill(history, UNIT_FILLER, configs.config);

  return (
    <BuilderLayout
      header={
        <BuildHeader
          visit={visit}
          build={build}
          configs={configs}
          renderBaseStats={(onClose) => <BasePoolsSheet onClose={onClose} />}
        >
          <p className="hint">{describeUnit(unit).join(" · ")}</p>
        </BuildHeader>
      }
      chips={[
        {
          name: t`Play style`,
          renderSheet: (onClose) => (
            <Sheet title={t`Play style`} onClose={onClose}>
              <UnitConditions />
            </Sheet>
          ),
        },
        {
          name: t`Constraints`,
          text: describeBudgetChip(
            constraints.formaBudget,
            Object.keys(constraints.minimums).length,
          ),
          renderSheet: (onClose) => (
            <UnitConstraintsSheet onFill={autoFill.start} onClose={onClose} />
          ),
        },
        {
          name: withCount(t`Loadout`, buffs.length),
          renderSheet: (onClose) => (
            <Sheet title={t`Loadout`} onClose={onClose}>
              {isCompanion(unit) && <OwnerPanel />}
              <UnitBuffsPanel />
            </Sheet>
          ),
        },
      ]}
      mods={
        <>
          <UnknownPools />
          <UnitModsPanel />
          <MoaPartsPanel />
        </>
      }
      stats={<FiguresPanel />}
      moreTabs={[
        ...(isCompanion(unit)
          ? []
          : [{ value: "abilities", label: t`Abilities`, content: <AbilitiesPanel /> }]),
        ...(weapon
          ? [{ value: "weapon", label: t`Weapon`, content: <WeaponPanel weapon={weapon} /> }]
          : []),
      ]}
      bar={<UnitBar autoFill={autoFill} />}
    />
  );
}
