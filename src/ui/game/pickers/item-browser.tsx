import { compareNames } from "#ui/shared/i18n/format.ts";
import "./browser.css";
import { Trans } from "@lingui/react/macro";
import { type ReactNode, useMemo, useState } from "react";
import { useSnapshot } from "valtio";
import type { Choice } from "#ui/shared/components/fields.tsx";
import { SearchInput } from "#ui/shared/components/search-input.tsx";
import { TabBar } from "#ui/shared/components/tab-bar.tsx";
import type { GameData } from "../data/load.ts";
import { useGame } from "../data/use-game.ts";
import type { ItemEntry } from "../search/entries.ts";
import { EntryText } from "../search/entry-text.tsx";
import { createMatcher, type Match } from "../search/matching.ts";

const MAX_RESULTS = 60;

export interface BrowserProps {
  /** Wraps a row's content in its link or button. */
  renderRow(address: string, content: ReactNode): ReactNode;
}

interface ItemBrowserProps<Item, Tab extends string> extends BrowserProps {
  entriesOf(game: GameData): Item[];
  tabs: readonly Choice<Tab>[];
  /** A proxy that outlives the page, so that Back returns to the same tab. */
  browsing: { tab: Tab };
  isIn(item: Item, tab: Tab): boolean;
  labels: Record<"list" | "filter" | "tabs", string>;
}

export function ItemBrowser<Item extends ItemEntry, Tab extends string>({
  entriesOf,
  tabs,
  browsing,
  isIn,
  labels,
  renderRow,
}: ItemBrowserProps<Item, Tab>) {
  const game = useGame();
  const tab = useSnapshot(browsing).tab as Tab;
  const [text, setText] = useState("");
  const { entries, match } = useMemo(() => {
    const sorted = entriesOf(game).sort((a, b) => compareNames(a.name, b.name));
    return { entries: sorted, match: createMatcher(sorted) };
  }, [game, entriesOf]);

  const list = (rows: readonly (Partial<Match<Item>> & { item: Item })[]) =>
    rows.length === 0 ? (
      <p className="hint">
        <Trans>Nothing matches.</Trans>
      </p>
    ) : (
      <ul className="item-grid" aria-label={labels.list}>
        {rows.map((row) => (
          <li key={row.item.key}>{renderRow(row.item.address, <EntryText {...row} />)}</li>
        ))}
      </ul>
    );

  return (
    <>
      <SearchInput label={labels.filter} value={text} onChange={setText} />
      {text.trim() ? (
        list(match(text).slice(0, MAX_RESULTS))
      ) : (
        <TabBar
          label={labels.tabs}
          choices={tabs}
          value={tab}
          onChange={(next) => {
            browsing.tab = next;
          }}
        >
          {list(entries.filter((item) => isIn(item, tab)).map((item) => ({ item })))}
        </TabBar>
      )}
    </>
  );
}
