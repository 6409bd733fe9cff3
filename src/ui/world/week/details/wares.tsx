import "../list/week.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { useMemo } from "react";
import { hasToldWhatTheyOwn } from "#db/player/inventory.ts";
import { modIdOf } from "#engine/links/mod-id.ts";
import { type Good, hasGood, sortWares } from "#engine/model/arsenal/on-offer.ts";
import type { Ware } from "#engine/world/world-state.ts";
import { linkTo } from "#ui/game/builds/link-to.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { useInventory } from "#ui/game/data/use-inventory.ts";
import { OwnCheck } from "#ui/game/owning/own-check.tsx";
import { setModOwned } from "#ui/game/owning/own-mod.ts";
import { setFamilyOwned, useOwnedItems } from "#ui/game/owning/use-owned-items.ts";
import { useLoaded } from "#ui/shared/hooks/use-loaded.ts";
import { useStored } from "#ui/shared/storage/reading.ts";
import { Fold } from "../../panels/entries.tsx";
import { keyOfWare, pricesOf, type Shop, WareEntry, WareList } from "../../panels/trader.tsx";
import { withGoods } from "../advice/goods.ts";

function GoodRow({
  shop,
  ware,
  isOwned,
}: {
  shop: Shop;
  ware: Ware & { good: Good };
  isOwned: boolean;
}) {
  const { names } = useGame();
  const { good } = ware;
  const name = "mod" in good ? names.mod(good.mod) : names.item(good.name);
  return (
    <li>
      <span className="row-text">
        {"mod" in good ? (
          <Link to="/mod/$" params={{ _splat: modIdOf(good.mod) }}>
            {name}
          </Link>
        ) : (
          <Link {...linkTo(good.itemId)}>{name}</Link>
        )}
        <span className="hint">{pricesOf(shop, ware).join(" · ")}</span>
      </span>
      <OwnCheck
        name={name}
        isOwned={isOwned}
        onChange={(next) =>
          "mod" in good ? setModOwned(good.mod, next) : setFamilyOwned(good.itemId, next)
        }
      />
    </li>
  );
}

/** A shop, with what the player lacks first. A mark changes the total, and moves no row. */
export function Wares({ shop, wares }: { shop: Shop; wares: readonly Ware[] }) {
  const { t } = useLingui();
  const goods = useLoaded(() => withGoods(wares), [wares.map(keyOfWare).join()]);
  const inventory = useInventory();
  const items = useOwnedItems();
  const hasTold = useStored(hasToldWhatTheyOwn);
  const sorted = goods && inventory && items && sortWares(goods, inventory, items);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the groups are those of when the sheet opened
  const groups = useMemo(() => sorted, [goods, !sorted]);
  if (goods === null) return <WareList shop={shop} wares={wares} />;
  if (!sorted || !groups || !inventory || !items) return <div className="event-placeholder" />;

  const rows = (list: typeof groups.owned) => (
    <ul className="rows week-offers">
      {list.map((ware) => (
        <GoodRow
          key={keyOfWare(ware)}
          shop={shop}
          ware={ware}
          isOwned={hasGood(ware.good, inventory, items)}
        />
      ))}
    </ul>
  );
  const count = sorted.lacking.length;
  return (
    <>
      <section>
        <h3 className="week-heading">
          {t`You lack ${count}`}
          {count > 0 && (
            <span className="event-rewards">
              {pricesOf(shop, { ducats: sorted.ducats, credits: 0 })[0]}
            </span>
          )}
        </h3>
        {rows(groups.lacking)}
      </section>
      {groups.owned.length > 0 && (
        <section>
          <h3>
            <Trans>Owned</Trans>
          </h3>
          {shop === "baro" && hasTold === false && (
            <p className="hint">
              <Trans>
                You are taken to own every mod until you say otherwise, here or in{" "}
                <Link className="week-link" to="/arsenal/start">
                  Quick setup
                </Link>
                .
              </Trans>
            </p>
          )}
          {rows(groups.owned)}
        </section>
      )}
      {groups.others.length > 0 && (
        <Fold title={t`Relics, cosmetics and the rest`} end={groups.others.length}>
          {groups.others.map((ware) => (
            <WareEntry key={keyOfWare(ware)} shop={shop} ware={ware} />
          ))}
        </Fold>
      )}
    </>
  );
}
