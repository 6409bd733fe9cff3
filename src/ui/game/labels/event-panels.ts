import { msg } from "@lingui/core/macro";

/** The panels of the Events page, in their usual order. The ids are stored. */
const PANELS = [
  { id: "fissures", title: msg`Void fissures` },
  { id: "arbitration", title: msg`Arbitration` },
  { id: "alerts", title: msg`Alerts` },
  { id: "bounties", title: msg`Bounties` },
  { id: "invasions", title: msg`Invasions` },
  { id: "sortie", title: msg`Sortie` },
  { id: "darvo", title: msg`Darvo's deal` },
  { id: "nightwave", title: msg`Nightwave` },
  { id: "archonHunt", title: msg`Archon hunt` },
  { id: "circuit", title: msg`The Circuit` },
  { id: "archimedeas", title: msg`Archimedea` },
  { id: "calendar", title: msg`1999 calendar` },
  { id: "steelPath", title: msg`Steel Path` },
  { id: "trader", title: msg`Void trader` },
  { id: "varzia", title: msg`Varzia` },
  { id: "news", title: msg`News` },
  { id: "reminders", title: msg`Reminders` },
] as const;

export type PanelId = (typeof PANELS)[number]["id"];

/** A panel that `order` does not name comes after those that it does. */
export function panelsIn(order: readonly string[]) {
  const placeOf = (id: string) => [...order, id].indexOf(id);
  return PANELS.toSorted((a, b) => placeOf(a.id) - placeOf(b.id));
}
