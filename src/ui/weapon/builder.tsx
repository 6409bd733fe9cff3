import { useLingui } from "@lingui/react/macro";
import { lazy, Suspense, useDeferredValue } from "react";
import type { LinkNotice } from "#engine/links/notices.ts";
import { isDamageKnown } from "#engine/weapon/base-stats.ts";
import { LinkNotices } from "../builds/link-notices.tsx";
import { useKeepAsLast, useKeepInAddress } from "../builds/use-keep-build.ts";
import { Notice } from "../components/surfaces.tsx";
import { useGame } from "../game/use-game.ts";
import { usePageTitle } from "../shell/page-title.ts";
import { BuilderHeader } from "./builder-header.tsx";
import { useEditor } from "./editor/editor.ts";
import { DamagePanel } from "./figures/damage-panel.tsx";
import { SheetPanel } from "./figures/sheet-panel.tsx";
import { StatusPanel } from "./figures/status-panel.tsx";
import { Headline } from "./headline.tsx";
import { DOUBT_LABELS } from "./labels.ts";
import { ModsPanel } from "./mods/mods-panel.tsx";
import { BuffsPanel } from "./setup/buffs-panel.tsx";
import { FightPanel } from "./setup/fight-panel.tsx";
import { IncarnonPanel } from "./setup/incarnon-panel.tsx";
import { PartsPanel } from "./setup/parts-panel.tsx";
import { TargetPanel } from "./target/target-panel.tsx";
import { TimelinePanel } from "./timeline/timeline-panel.tsx";

const OptimiserPanel = lazy(async () => ({
  default: (await import("./optimiser/optimiser-panel.tsx")).OptimiserPanel,
}));

function ModeDoubt() {
  const { t } = useLingui();
  const { build } = useEditor();
  const { doubt } = build.mode;
  if (!doubt || (doubt === "unknownDamage" && isDamageKnown(build))) return null;
  return <Notice>{t(DOUBT_LABELS[doubt])}</Notice>;
}

export function Builder({
  notices,
  onWrite,
}: {
  notices: readonly LinkNotice[];
  onWrite(address: string): void;
}) {
  const { t } = useLingui();
  const { names } = useGame();
  const { build } = useEditor();
  const name = names.item(build.weapon.name);
  usePageTitle(t`${name} Build`);
  useKeepInAddress(build, onWrite);
  useKeepAsLast(build);
  // What a phone shows first is painted first; the rest follows a frame later.
  const isSettled = useDeferredValue(true, false);

  return (
    <div className="builder">
      <div className="stack builder-top">
        <BuilderHeader />
        <LinkNotices notices={notices} />
        <ModeDoubt />
        <PartsPanel />
        <ModsPanel />
      </div>
      <div className="stack builder-figures">
        <Headline />
        {isDamageKnown(build) && (
          <>
            <SheetPanel />
            {isSettled && <DamagePanel />}
            {isSettled && <StatusPanel />}
          </>
        )}
      </div>
      {isSettled && (
        <div className="stack builder-setup">
          <TargetPanel />
          <Suspense>{isDamageKnown(build) && <OptimiserPanel />}</Suspense>
          <TimelinePanel />
          <FightPanel />
          <IncarnonPanel />
          <BuffsPanel />
        </div>
      )}
    </div>
  );
}
