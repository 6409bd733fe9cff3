import { useLingui } from "@lingui/react/macro";
import { ListPage } from "../../builds/list-page.tsx";
import { WeaponBrowser } from "./weapon-browser.tsx";

export function WeaponListPage() {
  const { t } = useLingui();
  return <ListPage title={t`Weapon Builder`} kinds={["weapon"]} browser={WeaponBrowser} />;
}
