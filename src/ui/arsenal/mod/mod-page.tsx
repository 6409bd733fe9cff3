import "./mod-page.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Link, useParams } from "@tanstack/react-router";
import { SearchX } from "lucide-react";
import { useEffect, useMemo } from "react";
import { noteOpened } from "#db/local/opened.ts";
import { findMod } from "#engine/links/mod-id.ts";
import { ownedRank } from "#engine/model/arsenal/inventory.ts";
import { onUnit } from "#engine/model/builds/unit-build.ts";
import { wikiLink } from "#engine/model/catalogue/acquisition.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { ModText } from "#ui/game/builds/mod-text.tsx";
import { useGame } from "#ui/game/data/use-game.ts";
import { useInventory } from "#ui/game/data/use-inventory.ts";
import { describeTag } from "#ui/game/labels/describe-effects.ts";
import { POLARITY_LABELS, SLOT_LABELS } from "#ui/game/labels/game.ts";
import { OwnModButton } from "#ui/game/owning/own-buttons.tsx";
import { placesOf } from "#ui/game/owning/upgrades/mod-places.tsx";
import { useSources } from "#ui/game/owning/upgrades/sources.ts";
import { keyOfMod } from "#ui/game/search/entries.ts";
import { OutsideLink } from "#ui/shared/components/outside-link.tsx";
import { EmptyState, Notice, Panel } from "#ui/shared/components/surfaces.tsx";
import { usePageTitle } from "#ui/shared/hooks/page-title.ts";
import { GameIcon } from "#ui/shared/icons/game-icon.tsx";
import { BuildsPanel } from "./builds-panel.tsx";
import { RanksPanel } from "./ranks-panel.tsx";

function Card({ mod, rank }: { mod: Mod; rank: number }) {
  const { t } = useLingui();
  const { names } = useGame();
  const name = names.mod(mod);
  const facts = [
    name !== mod.name && mod.name,
    t(SLOT_LABELS[mod.slot]),
    mod.needs.length > 0 && describeTag(mod.needs[0], names),
  ];
  return (
    <div className="panel mod-page-card" data-rarity={mod.rarity}>
      <div>
        <h1>{name}</h1>
        <p className="hint mod-page-facts">
          {mod.polarity && (
            <GameIcon name={mod.polarity} label={t(POLARITY_LABELS[mod.polarity])} />
          )}
          {facts.filter(Boolean).join(" · ")}
        </p>
      </div>
      {mod.text.length > 0 && (
        <p>
          <ModText item={{ mod: mod.effects.length > 0 ? mod : onUnit(mod), rank }} />
        </p>
      )}
      <OwnModButton mod={mod} />
    </div>
  );
}

function SourcePanel({ mod }: { mod: Mod }) {
  const { t } = useLingui();
  const sources = useSources();
  return (
    <Panel title={t`Where to get it`}>
      {sources === null && (
        <Notice>
          {t`It is not on this device yet, and the download did not work. Check your connection.`}
        </Notice>
      )}
      {sources && <p className="mod-page-places">{placesOf(mod, sources, t)}</p>}
      <div className="cluster">
        <OutsideLink className="button" href={wikiLink(mod.name)}>{t`Wiki`}</OutsideLink>
      </div>
    </Panel>
  );
}

function KnownMod({ mod }: { mod: Mod }) {
  const inventory = useInventory();
  const owned = inventory ? ownedRank(inventory, mod) : null;
  const rank = owned ?? mod.maxRank;
  useEffect(() => noteOpened(keyOfMod(mod)), [mod]);
  return (
    <div className="mod-page">
      <div className="stack">
        <Card mod={mod} rank={rank} />
        {inventory && <BuildsPanel item={{ mod, rank }} />}
        <SourcePanel mod={mod} />
      </div>
      <RanksPanel mod={mod} owned={owned} />
    </div>
  );
}

export function ModPage() {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const { _splat: id = "" } = useParams({ from: "/mod/$" });
  const mod = useMemo(() => findMod(catalogue, id), [catalogue, id]);
  const title = mod ? names.mod(mod) : t`No mod or arcane has this name`;
  usePageTitle(title);
  if (mod) return <KnownMod mod={mod} />;
  return (
    <EmptyState icon={SearchX} title={title}>
      <Link to="/arsenal/mods" className="button primary">
        <Trans>See all mods</Trans>
      </Link>
    </EmptyState>
  );
}
