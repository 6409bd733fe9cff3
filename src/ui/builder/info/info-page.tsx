import "./info.css";
import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import { Trans, useLingui } from "@lingui/react/macro";
import { getRouteApi, Link } from "@tanstack/react-router";
import { Crosshair } from "lucide-react";
import { type ComponentType, useMemo, useState } from "react";
import { parseAddress } from "#engine/links/address.ts";
import { findWeapon } from "#engine/links/find-weapon.ts";
import type { Weapon } from "#engine/model/catalogue/types.ts";
import { openingMode } from "#engine/model/items/modes.ts";
import { linkTo } from "#ui/game/builds/link-to.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { describeMode } from "#ui/game/labels/describe-effects.ts";
import { OwnItemButton } from "#ui/game/owning/own-buttons.tsx";
import { ItemPicture } from "#ui/game/pictures/item-picture.tsx";
import { Select } from "#ui/shared/components/fields.tsx";
import { TabBar } from "#ui/shared/components/tab-bar.tsx";
import { usePageTitle } from "#ui/shared/hooks/page-title.ts";
import { BadLink } from "../common/bad-link.tsx";
import { BuildTab } from "./build-tab.tsx";
import { DataTab } from "./data-tab.tsx";
import { EcoTab } from "./eco-tab.tsx";
import { NavTab } from "./nav-tab.tsx";
import { RivenTab } from "./riven-tab.tsx";
import { INFO_TABS, type InfoTab } from "./tabs.ts";

const route = getRouteApi("/info/$");

const TAB_LABELS: Record<InfoTab, MessageDescriptor> = {
  nav: msg`Overview`,
  data: msg`Stats`,
  eco: msg`Farming`,
  build: msg`Builds`,
  riven: msg`Riven`,
};

interface InfoPageProps {
  /** It belongs to the world's room, so the route brings it. */
  AdapterLine: ComponentType<{ weapon: Weapon }>;
}

function WeaponInfo({ weapon, AdapterLine }: InfoPageProps & { weapon: Weapon }) {
  const { t } = useLingui();
  const { names } = useGame();
  const acquisitions = route.useLoaderData();
  const { tab = "nav" } = route.useSearch();
  const navigate = route.useNavigate();
  const [mode, setMode] = useState(() => openingMode(weapon));
  const name = names.item(weapon.name);
  usePageTitle(t`${name} Info`);

  const { masteryRank } = weapon;
  const facts = [
    name !== weapon.name && weapon.name,
    names.term(weapon.className),
    masteryRank > 0 && t`MR ${masteryRank}`,
    weapon.tiers.length > 0 && t`Incarnon`,
  ];
  const modeField = weapon.modes.length > 1 && (
    <Select
      aria-label={t`Fire mode`}
      choices={weapon.modes.map((value) => ({ value, label: describeMode(value, names) }))}
      value={mode}
      onChange={setMode}
    />
  );
  return (
    <div className="stack info">
      <header className="info-header">
        <ItemPicture item={weapon} size="tile" />
        <div>
          <h1>{name}</h1>
          <p className="hint">{facts.filter(Boolean).join(" · ")}</p>
        </div>
        <div className="cluster">
          <OwnItemButton itemId={weapon.id} name={name} />
          <Link className="button primary" {...linkTo(weapon.id)}>
            <Crosshair aria-hidden />
            <Trans>Build it</Trans>
          </Link>
        </div>
      </header>
      <AdapterLine weapon={weapon} />
      <TabBar
        label={t`Weapon info`}
        choices={INFO_TABS.map((value) => ({ value, label: t(TAB_LABELS[value]) }))}
        value={tab}
        onChange={(next) => navigate({ search: { tab: next }, replace: true, resetScroll: false })}
      >
        {tab === "nav" && <NavTab weapon={weapon} acquisition={acquisitions.weapons[weapon.id]} />}
        {tab === "data" && <DataTab weapon={weapon} mode={mode} modeField={modeField} />}
        {tab === "eco" && <EcoTab weapon={weapon} acquisitions={acquisitions} />}
        {tab === "build" && <BuildTab weapon={weapon} />}
        {tab === "riven" && <RivenTab weapon={weapon} mode={mode} modeField={modeField} />}
      </TabBar>
    </div>
  );
}

export function InfoPage(props: InfoPageProps) {
  const { catalogue } = useGame();
  const { _splat: address = "" } = route.useParams();
  const weapon = useMemo(
    () => findWeapon(catalogue, parseAddress(address))?.weapon,
    [catalogue, address],
  );
  if (!weapon) return <BadLink address={address} problem="unknownItem" />;
  return <WeaponInfo key={weapon.id} weapon={weapon} {...props} />;
}
