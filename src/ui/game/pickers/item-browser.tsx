import "./browser.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { useDeferredValue, useEffect, useMemo } from "react";
import type { Ranking } from "#engine/links/ranking.ts";
import { arranged, type Listing, plainListing } from "#engine/model/arsenal/listing.ts";
import type { Match } from "#engine/search/matcher.ts";
import { Button } from "#ui/shared/components/button.tsx";
import type { Choice } from "#ui/shared/components/fields.tsx";
import { GrowingList } from "#ui/shared/components/growing-list.tsx";
import { Loading } from "#ui/shared/components/load-states.tsx";
import { SearchInput } from "#ui/shared/components/search-input.tsx";
import { Notice } from "#ui/shared/components/surfaces.tsx";
import { TabBar } from "#ui/shared/components/tab-bar.tsx";
import { useRemembered, useRememberedForBack } from "#ui/shared/hooks/use-remembered.ts";
import { loadRanking } from "../data/ranking.ts";
import { useGame } from "../data/use-game.ts";
import { matcherOf } from "../search/matching.ts";
import { ItemRow, type RenderRow } from "./item-row.tsx";
import { ListFilters, OrderField } from "./list-filters.tsx";
import type { ListedItem } from "./listed-items.ts";
import { useOwnedRows } from "./use-owned-rows.ts";

const MAX_RESULTS = 60;

export interface BrowserProps {
  renderRow: RenderRow;
  /** A page's list has a name, so that Back finds it as it was left. A picker starts afresh. */
  rememberAs?: string;
}

interface ItemBrowserProps extends BrowserProps {
  /** In the order of their names. */
  rows: readonly ListedItem[];
  /** Those with no rows are left out, and the list opens on the first of the others. */
  groups: readonly Choice<string>[];
  labels: Record<"list" | "filter" | "tabs", string>;
}

/** Undefined until it is wanted and loaded, and null if that failed. */
function useRanking(isWanted: boolean) {
  const [ranking, setRanking] = useRemembered<Ranking | null | undefined>("ranking", undefined);
  useEffect(() => {
    if (isWanted) loadRanking().then(setRanking, () => setRanking(null));
  }, [isWanted, setRanking]);
  return isWanted ? ranking : undefined;
}

function KillTimeNote({ hasFailed }: { hasFailed: boolean }) {
  return hasFailed ? (
    <Notice>
      <Trans>The kill times are not on this device yet. Check your connection.</Trans>
    </Notice>
  ) : (
    <p className="hint">
      <Trans>Time per kill on the Steel Path, with the best build found from every mod.</Trans>
    </p>
  );
}

export function ItemBrowser({ rows, groups, labels, renderRow, rememberAs }: ItemBrowserProps) {
  const { t } = useLingui();
  const tabs = groups.filter(({ value }) => rows.some((row) => row.groups.includes(value)));
  const [listing, setListing] = useRemembered(rememberAs, plainListing(tabs[0].value));
  const [text, setText] = useRememberedForBack(rememberAs, "");
  const query = useDeferredValue(text).trim();
  const { names } = useGame();
  const match = useMemo(() => matcherOf(rows, names), [rows, names]);
  const matches = useMemo(() => match(query).slice(0, MAX_RESULTS), [match, query]);
  const { items, isOwned, wasOwned, setOwned, settle } = useOwnedRows();
  const isTimed = listing.order === "killTime";
  const ranking = useRanking(isTimed);

  function change(next: Partial<Listing>): void {
    setListing({ ...listing, ...next });
    settle();
  }

  function list(found: readonly (Partial<Match<ListedItem>> & { item: ListedItem })[]) {
    const question = query || JSON.stringify(listing);
    return (
      <GrowingList
        key={question}
        label={labels.list}
        className="item-grid"
        rows={found}
        rememberAs={rememberAs && `${rememberAs} ${question}`}
      >
        {({ item, spans }) => (
          <ItemRow
            key={item.key}
            row={item}
            spans={spans}
            ranked={ranking?.[item.address]}
            isOwned={isOwned(item)}
            onOwn={setOwned}
            renderRow={renderRow}
          />
        )}
      </GrowingList>
    );
  }

  function filtered() {
    if (!items || (isTimed && ranking === undefined)) return <Loading />;
    const shown = arranged(rows, listing, wasOwned, ({ address }) => ranking?.[address]?.seconds);
    if (shown.length > 0) return list(shown.map((item) => ({ item })));
    return (
      <div className="list-empty">
        <p className="muted">
          {listing.isOwnedOnly && !rows.some(isOwned)
            ? t`You have marked none of these as yours. Tap the plus beside those that you own.`
            : t`Nothing matches.`}
        </p>
        <Button onClick={() => change({ ...plainListing(listing.group), order: listing.order })}>
          <Trans>Clear the filters</Trans>
        </Button>
      </div>
    );
  }

  const filter = { rows, listing, onChange: change };
  return (
    <>
      <div className="list-search">
        <SearchInput label={labels.filter} value={text} onChange={setText} />
        {!query && <OrderField {...filter} />}
      </div>
      {query &&
        (matches.length > 0 ? list(matches) : <p className="hint">{t`Nothing matches.`}</p>)}
      {!query && (
        <TabBar
          label={labels.tabs}
          choices={tabs}
          value={listing.group}
          onChange={(group) => change({ group, className: "" })}
        >
          <ListFilters {...filter} />
          {isTimed && <KillTimeNote hasFailed={ranking === null} />}
          {filtered()}
        </TabBar>
      )}
    </>
  );
}
