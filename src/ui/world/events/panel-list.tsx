import { type ComponentType, lazy } from "react";
import type { PanelId } from "#ui/game/labels/event-panels.ts";
import { AlertsPanel } from "../panels/alerts.tsx";
import { ArbitrationPanel } from "../panels/arbitration.tsx";
import { ArchimedeaPanel } from "../panels/archimedea.tsx";
import { BountiesPanel } from "../panels/bounties.tsx";
import { CalendarPanel } from "../panels/calendar.tsx";
import { CircuitPanel } from "../panels/circuit.tsx";
import { DarvoPanel } from "../panels/darvo.tsx";
import { FissuresPanel } from "../panels/fissures.tsx";
import { InvasionsPanel } from "../panels/invasions.tsx";
import { NewsPanel } from "../panels/news.tsx";
import { NightwavePanel } from "../panels/nightwave.tsx";
import { ArchonHuntPanel, SortiePanel } from "../panels/sortie.tsx";
import { SteelPathPanel } from "../panels/steel-path.tsx";
import { TraderPanel, VarziaPanel } from "../panels/trader.tsx";
import { RemindersPanel } from "../reminders/reminders-panel.tsx";

/** It needs the catalogue, which the page otherwise does without. */
const Wares = lazy(async () => ({ default: (await import("../week/details/wares.tsx")).Wares }));

export const PANEL_CONTENTS: Record<PanelId, ComponentType<{ title: string }>> = {
  reminders: RemindersPanel,
  fissures: FissuresPanel,
  sortie: SortiePanel,
  archonHunt: ArchonHuntPanel,
  arbitration: ArbitrationPanel,
  alerts: AlertsPanel,
  invasions: InvasionsPanel,
  trader: ({ title }) => <TraderPanel title={title} Wares={Wares} />,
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
