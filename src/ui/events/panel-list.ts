import { msg } from "@lingui/core/macro";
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

/** In their usual order. The ids are stored. */
const PANELS = [
  { id: "reminders", title: msg`Reminders`, Content: RemindersPanel },
  { id: "fissures", title: msg`Void fissures`, Content: FissuresPanel },
  { id: "sortie", title: msg`Sortie`, Content: SortiePanel },
  { id: "archonHunt", title: msg`Archon hunt`, Content: ArchonHuntPanel },
  { id: "arbitration", title: msg`Arbitration`, Content: ArbitrationPanel },
  { id: "alerts", title: msg`Alerts`, Content: AlertsPanel },
  { id: "invasions", title: msg`Invasions`, Content: InvasionsPanel },
  { id: "trader", title: msg`Void trader`, Content: TraderPanel },
  { id: "nightwave", title: msg`Nightwave`, Content: NightwavePanel },
  { id: "bounties", title: msg`Bounties`, Content: BountiesPanel },
  { id: "steelPath", title: msg`Steel Path`, Content: SteelPathPanel },
  { id: "news", title: msg`News`, Content: NewsPanel },
];

export function panelsIn(order: readonly string[]) {
  const placeOf = (id: string) => [...order, id].indexOf(id);
  return PANELS.toSorted((a, b) => placeOf(a.id) - placeOf(b.id));
}
