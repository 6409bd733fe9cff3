import type { ComponentType } from "react";
import type { PanelId } from "#ui/game/labels/event-panels.ts";
import { RemindersPanel } from "../reminders/reminders-panel.tsx";
import { AlertsPanel } from "./alerts.tsx";
import { ArbitrationPanel } from "./arbitration.tsx";
import { ArchimedeaPanel } from "./archimedea.tsx";
import { BountiesPanel } from "./bounties.tsx";
import { CalendarPanel } from "./calendar.tsx";
import { CircuitPanel } from "./circuit.tsx";
import { DarvoPanel } from "./darvo.tsx";
import { FissuresPanel } from "./fissures.tsx";
import { InvasionsPanel } from "./invasions.tsx";
import { NewsPanel } from "./news.tsx";
import { NightwavePanel } from "./nightwave.tsx";
import { ArchonHuntPanel, SortiePanel } from "./sortie.tsx";
import { SteelPathPanel } from "./steel-path.tsx";
import { TraderPanel, VarziaPanel } from "./trader.tsx";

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
  circuit: CircuitPanel,
  archimedeas: ArchimedeaPanel,
  calendar: CalendarPanel,
  varzia: VarziaPanel,
  darvo: DarvoPanel,
  news: NewsPanel,
};
