import { msg } from "@lingui/core/macro";

/** The panels of the Events page, in their usual order. The ids are stored. */
const PANELS = [
  { id: "reminders", title: msg`Reminders` },
  { id: "fissures", title: msg`Void fissures` },
  { id: "sortie", title: msg`Sortie` },
  { id: "archonHunt", title: msg`Archon hunt` },
  { id: "arbitration", title: msg`Arbitration` },
  { id: "alerts", title: msg`Alerts` },
  { id: "invasions", title: msg`Invasions` },
  { id: "trader", title: msg`Void trader` },
  { id: "nightwave", title: msg`Nightwave` },
  { id: "bounties", title: msg`Bounties` },
  { id: "steelPath", title: msg`Steel Path` },
  { id: "news", title: msg`News` },
] as const;

export type PanelId = (typeof PANELS)[number]["id"];

export function panelsIn(order: readonly string[]) {
  const placeOf = (id: string) => [...order, id].indexOf(id);
  return PANELS.toSorted((a, b) => placeOf(a.id) - placeOf(b.id));
}
