import { useLingui } from "@lingui/react/macro";
import { proxy } from "valtio";
import { WEAPON_CATEGORIES, type WeaponCategory } from "#engine/model/catalogue/types.ts";
import { CATEGORY_LABELS } from "../labels/game.ts";
import { weaponEntries } from "../search/entries.ts";
import { type BrowserProps, ItemBrowser } from "./item-browser.tsx";

const browsing = proxy({ tab: "rifle" as WeaponCategory });

export function WeaponBrowser({ renderRow }: BrowserProps) {
  const { t } = useLingui();
  return (
    <ItemBrowser
      entriesOf={weaponEntries}
      tabs={WEAPON_CATEGORIES.map((value) => ({ value, label: t(CATEGORY_LABELS[value]) }))}
      browsing={browsing}
      isIn={({ weapon }, tab) => weapon.category === tab}
      labels={{ list: t`Weapons`, filter: t`Filter weapons`, tabs: t`Kinds of weapon` }}
      renderRow={renderRow}
    />
  );
}
