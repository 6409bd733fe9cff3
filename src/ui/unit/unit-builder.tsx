import "./unit.css";
import { useLingui } from "@lingui/react/macro";
import { isCompanion } from "#engine/catalogue/units.ts";
import type { LinkNotice } from "#engine/links/notices.ts";
import { AbilitiesPanel } from "../abilities/abilities-panel.tsx";
import { BuildHeader } from "../builds/build-header.tsx";
import { LinkNotices } from "../builds/link-notices.tsx";
import { useKeepAsLast, useKeepInAddress } from "../builds/use-keep-build.ts";
import { describeUnit } from "../game/describe.ts";
import { useGame } from "../game/use-game.ts";
import { usePageTitle } from "../shell/page-title.ts";
import { BasePoolsSheet, UnknownPools } from "./base-pools.tsx";
import { MoaPartsPanel } from "./companion/moa-parts-panel.tsx";
import { OwnerPanel } from "./companion/owner-panel.tsx";
import { WeaponPanel } from "./companion/weapon-panel.tsx";
import { useUnitEditor } from "./editor.ts";
import { FiguresPanel } from "./figures-panel.tsx";
import { unitAt } from "./open-unit.ts";
import { ConditionsPanel, UnitBuffsPanel } from "./setup-panels.tsx";
import { UnitHeadline } from "./unit-headline.tsx";
import { UnitModsPanel } from "./unit-mods-panel.tsx";

interface UnitBuilderProps {
  notices: readonly LinkNotice[];
  onWrite(address: string): void;
}

export function UnitBuilder({ notices, onWrite }: UnitBuilderProps) {
  const { t } = useLingui();
  const { names } = useGame();
  const { build, edit } = useUnitEditor();
  const { unit } = build;
  const name = names.item(unit.name);
  usePageTitle(t`${name} Build`);
  useKeepInAddress(build, onWrite);
  useKeepAsLast(build);

  return (
    <div className="builder unit">
      <div className="stack builder-top">
        <BuildHeader
          build={build}
          edit={edit}
          buildAt={unitAt}
          facts={describeUnit(unit)}
          renderBaseStats={(onClose) => <BasePoolsSheet onClose={onClose} />}
        />
        <LinkNotices notices={notices} />
        <UnknownPools />
        <MoaPartsPanel />
        <UnitModsPanel />
      </div>
      <div className="stack builder-figures">
        <UnitHeadline />
        <FiguresPanel />
      </div>
      <div className="stack builder-setup">
        {isCompanion(unit) ? <OwnerPanel /> : <AbilitiesPanel />}
        {build.weapon && <WeaponPanel weapon={build.weapon} />}
        <ConditionsPanel />
        <UnitBuffsPanel />
      </div>
    </div>
  );
}
