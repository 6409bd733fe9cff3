import { msg } from "@lingui/core/macro";
import { Trans, useLingui } from "@lingui/react/macro";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { writeHasIncarnon } from "#db/player/items.ts";
import { MASTERY } from "#db/preferences/mastery.ts";
import type { InventoryPreset } from "#engine/model/arsenal/inventory.ts";
import { likelyGear } from "#engine/model/arsenal/listing.ts";
import { hasGenesis } from "#engine/model/arsenal/owned-item.ts";
import { takesAdapter } from "#engine/model/items/modes.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { OwnMark, OwnToggle } from "#ui/game/owning/own-check.tsx";
import { type ListedItem, unitRows, weaponRows } from "#ui/game/pickers/listed-items.ts";
import { useOwnedRows } from "#ui/game/pickers/use-owned-rows.ts";
import { ItemPicture } from "#ui/game/pictures/item-picture.tsx";
import { matcherOf } from "#ui/game/search/matching.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { Select } from "#ui/shared/components/fields.tsx";
import { Loading } from "#ui/shared/components/load-states.tsx";
import { SearchInput } from "#ui/shared/components/search-input.tsx";
import { useStored } from "#ui/shared/storage/reading.ts";
import { save } from "#ui/shared/storage/saving.ts";

const TILES_AT_A_TIME = 12;
/** No item asks for more, so legendary ranks need no choice of their own. */
const HIGHEST_MASTERY = 30;

const KINDS = [
  { label: msg`Primary`, groups: ["rifle", "shotgun"] },
  { label: msg`Secondary`, groups: ["pistol", "kitgun"] },
  { label: msg`Melee`, groups: ["melee", "zaw"] },
  { label: msg`Warframes`, groups: ["frame"] },
];

interface ShelfProps {
  label: string;
  rows: readonly ListedItem[];
  children(row: ListedItem): ReactNode;
}

function Shelf({ label, rows, children }: ShelfProps) {
  const [count, setCount] = useState(TILES_AT_A_TIME);
  return (
    <section className="stack" aria-label={label}>
      <h2 className="eyebrow">{label}</h2>
      <ul className="gear-tiles">{rows.slice(0, count).map((row) => children(row))}</ul>
      {rows.length > count && (
        <Button look="quiet" onClick={() => setCount(count + 2 * TILES_AT_A_TIME)}>
          <Trans>Show more</Trans>
        </Button>
      )}
    </section>
  );
}

function MasterySelect({ rank }: { rank: number | null }) {
  const { t } = useLingui();
  const ranks = Array.from({ length: HIGHEST_MASTERY + 1 }, (_, masteryRank) => ({
    value: masteryRank,
    label: t`MR ${masteryRank}`,
  }));
  return (
    <Select<number | null>
      aria-label={t`Mastery Rank`}
      choices={[{ value: null, label: t`My MR…` }, ...ranks]}
      value={rank && Math.min(rank, HIGHEST_MASTERY)}
      onChange={(next) => save(() => MASTERY.change({ rank: next }))}
    />
  );
}

export function GearStep({ preset }: { preset: InventoryPreset | undefined }) {
  const { t } = useLingui();
  const game = useGame();
  const rows = useMemo((): ListedItem[] => [...weaponRows(game), ...unitRows(game)], [game]);
  const match = useMemo(() => matcherOf(rows, game.names), [rows, game]);
  const [text, setText] = useState("");
  const query = useDeferredValue(text).trim();
  const found = useMemo(() => match(query).map(({ item }) => item), [match, query]);
  const { items, isOwned, wasOwned, setOwned, settle } = useOwnedRows();
  const mastery = useStored(MASTERY.read);
  if (!items || !mastery) return <Loading />;
  const rank = mastery === "unavailable" ? null : mastery.rank;
  const likely = likelyGear(rows, preset, rank, wasOwned);

  function tile(row: ListedItem) {
    const { name, item, address } = row;
    const copy = "modes" in item && takesAdapter(item) ? items?.get(address) : undefined;
    return (
      <li key={row.key} className="gear-tile" data-owned={isOwned(row)}>
        <OwnToggle isOwned={isOwned(row)} onChange={(next) => setOwned(row, next)}>
          <OwnMark isOwned={isOwned(row)} />
          <ItemPicture item={item} size="tile" />
          {name}
        </OwnToggle>
        {copy && (
          <OwnToggle
            className="gear-genesis"
            aria-label={t`Incarnon adapter fitted: ${name}`}
            title={t`Incarnon adapter fitted: ${name}`}
            isOwned={hasGenesis(copy, preset)}
            onChange={(next) => save(() => writeHasIncarnon(address, next))}
          >
            <span>{hasGenesis(copy, preset) ? t`Incarnon` : t`No adapter`}</span>
          </OwnToggle>
        )}
      </li>
    );
  }

  function search(next: string): void {
    setText(next);
    settle();
  }

  return (
    <>
      <p className="muted">
        <Trans>Tap the few that you play most. You can add others from any list later.</Trans>
      </p>
      <div className="start-search">
        <SearchInput label={t`Search all gear`} value={text} onChange={search} />
        <MasterySelect rank={rank} />
      </div>
      {query && (
        <Shelf key={query} label={found.length > 0 ? t`Results` : t`Nothing matches.`} rows={found}>
          {tile}
        </Shelf>
      )}
      {!query &&
        KINDS.map(({ label, groups }) => (
          <Shelf
            key={label.id}
            label={t(label)}
            rows={likely.filter((row) => groups.some((group) => row.groups.includes(group)))}
          >
            {tile}
          </Shelf>
        ))}
    </>
  );
}
