import { Trans } from "@lingui/react/macro";
import { memo, type ReactNode } from "react";
import type { RankedBuild } from "#engine/links/ranking.ts";
import type { Match } from "#engine/search/matcher.ts";
import { describeKillTime } from "../labels/describe-fight.ts";
import { OwnCheck } from "../owning/own-check.tsx";
import { ItemPicture } from "../pictures/item-picture.tsx";
import { EntryText } from "../search/entry-text.tsx";
import type { ListedItem } from "./listed-items.ts";

/** Wraps a row's content in its link or button. */
export type RenderRow = (address: string, content: ReactNode) => ReactNode;

interface ItemRowProps {
  row: ListedItem;
  spans?: Match<ListedItem>["spans"];
  /** Its best build, where the list is in the order of kill time. */
  ranked?: RankedBuild;
  isOwned: boolean;
  onOwn(row: ListedItem, isOwned: boolean): void;
  renderRow: RenderRow;
}

/** Memoised, so that a tap or a longer list redraws only the rows that change. */
export const ItemRow = memo(({ row, spans, ranked, isOwned, onOwn, renderRow }: ItemRowProps) => (
  <li className="item-row" data-owned={isOwned}>
    {renderRow(
      row.address,
      <>
        <EntryText item={row} spans={spans} picture={<ItemPicture item={row.item} size="row" />} />
        {ranked && (
          <span className="item-time">
            {describeKillTime(ranked.seconds)}
            {!ranked.isCountedWhole && (
              <small>
                <Trans>partly counted</Trans>
              </small>
            )}
          </span>
        )}
      </>,
    )}
    <OwnCheck name={row.name} isOwned={isOwned} onChange={(next) => onOwn(row, next)} />
  </li>
));
