import { useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { BookOpen, Gem, Store } from "lucide-react";
import { type Acquisition, wikiLink } from "#engine/model/catalogue/acquisition.ts";
import type { Weapon } from "#engine/model/catalogue/types.ts";
import { findFamily, variantsOf } from "#engine/rivens/card/families.ts";
import { auctionsLink, itemLink } from "#engine/rivens/prices/market.ts";
import { UncountedTraits } from "#ui/game/builds/uncounted-traits.tsx";
import { useGame } from "#ui/game/data/use-game.ts";
import { POLARITY_LABELS } from "#ui/game/labels/game.ts";
import { Facts } from "#ui/shared/components/facts.tsx";
import { OutsideLink } from "#ui/shared/components/outside-link.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { TileText } from "#ui/shared/components/tile.tsx";
import { formatDate, formatNumber } from "#ui/shared/i18n/format.ts";
import { GameIcon } from "#ui/shared/icons/game-icon.tsx";

function Polarities({ weapon }: { weapon: Weapon }) {
  const { t } = useLingui();
  const polarities = weapon.slots.flatMap(({ polarity }, slot) =>
    polarity ? { polarity, slot } : [],
  );
  if (polarities.length === 0) return t`None`;
  return polarities.map(({ polarity, slot }) => (
    <GameIcon key={slot} name={polarity} label={t(POLARITY_LABELS[polarity])} />
  ));
}

export function NavTab({ weapon, acquisition }: { weapon: Weapon; acquisition?: Acquisition }) {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const family = findFamily(catalogue, weapon.rivenFamily);
  const variants = family
    ? variantsOf(catalogue, family).filter(({ name }) => name !== weapon.name)
    : [];
  const {
    wikiPage = weapon.category === "amp" ? "Amp" : weapon.name,
    marketSlug,
    releasedOn,
  } = acquisition ?? {};
  return (
    <div className="info-columns">
      <ul className="tile-list">
        <li>
          <OutsideLink className="tile" href={wikiLink(wikiPage)}>
            <TileText icon={BookOpen} title={t`Wiki`}>
              wiki.warframe.com
            </TileText>
          </OutsideLink>
        </li>
        {marketSlug && (
          <li>
            <OutsideLink className="tile" href={itemLink(marketSlug)}>
              <TileText icon={Store} title={t`Player market`}>
                warframe.market
              </TileText>
            </OutsideLink>
          </li>
        )}
        {family && (
          <li>
            <OutsideLink className="tile" href={auctionsLink(family.name)}>
              <TileText icon={Gem} title={t`Riven auctions`}>
                warframe.market
              </TileText>
            </OutsideLink>
          </li>
        )}
      </ul>
      <div className="stack">
        <Panel title={t`At a glance`}>
          <Facts
            facts={[
              [t`Released`, releasedOn && formatDate(releasedOn)],
              [t`Highest rank`, weapon.maxRank],
              [t`Polarities`, <Polarities key="polarities" weapon={weapon} />],
              [t`Ammo reserve`, weapon.maxAmmo > 0 && formatNumber(weapon.maxAmmo)],
            ]}
          />
        </Panel>
        {weapon.uncounted.length > 0 && (
          <Panel title={t`Not counted`}>
            <UncountedTraits weapon={weapon} />
          </Panel>
        )}
        {variants.length > 0 && (
          <Panel title={t`Variants`}>
            <div className="cluster">
              {variants.map(({ id, name }) => (
                <Link key={id} className="button chip" to="/info/$" params={{ _splat: id }}>
                  {names.item(name)}
                </Link>
              ))}
            </div>
          </Panel>
        )}
      </div>
    </div>
  );
}
