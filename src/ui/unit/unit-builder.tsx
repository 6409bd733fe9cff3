import "./unit.css";
import { useLingui } from "@lingui/react/macro";
import { isCompanion } from "#engine/catalogue/units.ts";
import type { UnitBuild } from "#engine/unit/build.ts";
import { AbilitiesPanel } from "../abilities/abilities-panel.tsx";
import { BuildHeader } from "../builder/build-header.tsx";
import { BuilderFrame } from "../builder/builder-frame.tsx";
import { describeBudgetChip, withCount } from "../builder/forma-field.tsx";
import { useAutoFill } from "../builder/use-auto-fill.ts";
import { useConfigs } from "../builder/use-configs.ts";
import type { Visit } from "../builder/use-visit.ts";
import { Sheet } from "../components/sheet.tsx";
import { describeUnit } from "../game/describe.ts";
import { useGame } from "../game/use-game.ts";
import { usePageTitle } from "../shell/page-title.ts";
import { BasePoolsSheet, UnknownPools } from "./base-pools.tsx";
import { MoaPartsPanel } from "./companion/moa-parts-panel.tsx";
import { OwnerPanel } from "./companion/owner-panel.tsx";
import { WeaponPanel } from "./companion/weapon-panel.tsx";
import { useUnitEditor } from "./editor.ts";
import { FiguresPanel } from "./figures-panel.tsx";
import { DemandsSheet } from "./fill/demands-sheet.tsx";
import { UNIT_FILLER } from "./fill/filler.ts";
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
    <BuilderFrame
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
          renderSheet: (onClose) => <DemandsSheet onFill={autoFill.start} onClose={onClose} />,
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
