import { useLingui } from "@lingui/react/macro";
import { proxy } from "valtio";
import { isCompanion, ROLES, type Role, type Unit } from "#engine/model/catalogue/units.ts";
import { ROLE_LABELS, UNIT_LABELS } from "../labels/game.ts";
import { unitEntries } from "../search/entries.ts";
import { type BrowserProps, ItemBrowser } from "./item-browser.tsx";

type Tab = "all" | Role | "companion" | "archwing" | "necramech";

export const unitBrowsing = proxy({ tab: "all" as Tab });

function isIn(unit: Unit, tab: Tab): boolean {
  if (tab === "all") return unit.kind === "frame";
  if (tab === "companion") return isCompanion(unit);
  return unit.kind === tab || unit.roles.some((role) => role === tab);
}

export function UnitBrowser({ renderRow }: BrowserProps) {
  const { t } = useLingui();
  return (
    <ItemBrowser
      entriesOf={unitEntries}
      tabs={[
        { value: "all", label: t`All Warframes` },
        ...ROLES.map((value) => ({ value, label: t(ROLE_LABELS[value]) })),
        { value: "companion", label: t`Companion` },
        { value: "archwing", label: t(UNIT_LABELS.archwing) },
        { value: "necramech", label: t(UNIT_LABELS.necramech) },
      ]}
      browsing={unitBrowsing}
      isIn={({ unit }, tab) => isIn(unit, tab)}
      labels={{
        list: t`Warframes and companions`,
        filter: t`Filter Warframes and companions`,
        tabs: t`Categories`,
      }}
      renderRow={renderRow}
    />
  );
}
