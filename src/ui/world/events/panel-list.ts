import type { ComponentType } from "react";
import type { PanelId } from "#ui/game/labels/event-panels.ts";
import { RemindersPanel } from "../reminders/reminders-panel.tsx";
import { AlertsPanel } from "./panels/alerts.tsx";
import { ArbitrationPanel } from "./panels/arbitration.tsx";
import { BountiesPanel } from "./panels/bounties.tsx";
import { FissuresPanel } from "./panels/fissures.tsx";
import { InvasionsPanel } from "./panels/invasions.tsx";
import { NewsPanel } from "./panels/news.tsx";
import { NightwavePanel } from "./panels/nightwave.tsx";
import { ArchonHuntPanel, SortiePanel } from "./panels/sortie.tsx";
import { SteelPathPanel } from "./panels/steel-path.tsx";
import { TraderPanel } from "./panels/trader.tsx";

export const PANEL_CONTENTS: Record<PanelId, ComponentType<{ title: string }>> = {
  reminders: RemindersPanel,
  fissures: FissuresPanel,
  sortie: SortiePanel,
  archonHunt: ArchonHuntPanel,
  arbitration: ArbitrationPanel,
  alerts: AlertsPanel,
  invasions: InvasionsPanel,
  trader: TraderPanel,
  nightwave: NightwavePanel,
  bounties: BountiesPanel,
  steelPath: SteelPathPanel,
  news: NewsPanel,
};
