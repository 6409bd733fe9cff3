import { Trans, useLingui } from "@lingui/react/macro";
import { useMemo, useState } from "react";
import {
  deleteFromCollection,
  deleteFromHistory,
  type KeptRiven,
  listCollection,
  listHistory,
  presentCode,
} from "#db/player/rivens.ts";
import { rolledStats, statOf } from "#engine/rivens/card/riven.ts";
import { cleanText, nameKey } from "#engine/shared/text.ts";
import type { GameData } from "#ui/game/data/load.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { rivenStatLabel, rivenTitle } from "#ui/game/labels/rivens.ts";
import { type Kept, useKept } from "#ui/game/rivens/use-kept.ts";
import { SearchInput } from "#ui/shared/components/search-input.tsx";
import { Notice, Panel } from "#ui/shared/components/surfaces.tsx";
import { type KeptActions, KeptList } from "./kept-list.tsx";

/** Its name, stats and note, in the player's language and in English. */
function searchedText(game: GameData, { stored, riven }: Kept<KeptRiven>): string {
  const words = riven && [
    rivenTitle(game, riven),
    riven.family,
    game.names.itemSearch(riven.family)?.initials ?? "",
    ...rolledStats(riven).flatMap(({ stat }) => [
      rivenStatLabel(stat),
      statOf(game.catalogue.rivens, stat).label,
    ]),
  ];
  return [...(words ?? []), stored.note].map(nameKey).join(" ");
}

function Collection({ items, ...actions }: KeptActions & { items: Kept<KeptRiven>[] }) {
  const { t } = useLingui();
  const game = useGame();
  const [text, setText] = useState("");
  const texts = useMemo(() => items.map((item) => searchedText(game, item)), [game, items]);
  const words = cleanText(text).split(" ").map(nameKey);
  const found = items.filter((_, index) => words.every((word) => texts[index].includes(word)));
  return (
    <Panel title={t`Collection`} actions={<span className="tag">{items.length}</span>}>
      {items.length === 0 ? (
        <p className="hint">
          <Trans>Add the rivens that you own or watch, each with a note. There is no limit.</Trans>
        </p>
      ) : (
        <>
          <SearchInput label={t`Search by weapon, stat or note`} value={text} onChange={setText} />
          {found.length === 0 && <p className="hint">{t`Nothing matches.`}</p>}
          <KeptList
            items={found}
            collectedId={({ id }) => id}
            remove={deleteFromCollection}
            kind="rivens"
            {...actions}
          />
        </>
      )}
    </Panel>
  );
}

export function KeptRivens(actions: KeptActions) {
  const { t } = useLingui();
  const [history, collection] = [useKept(listHistory), useKept(listCollection)];
  if (!history || !collection) return null;
  if (history === "unavailable" || collection === "unavailable") {
    return (
      <Notice>
        <Trans>
          The browser's storage is unavailable, so rivens cannot be kept here. Links still work.
        </Trans>
      </Notice>
    );
  }
  return (
    <div className="riven-kept">
      <Panel title={t`History`}>
        {history.length === 0 ? (
          <p className="hint">
            <Trans>The last ten rivens that you looked at appear here.</Trans>
          </p>
        ) : (
          <KeptList
            items={history}
            collectedId={({ id }) =>
              collection.find(({ stored }) => presentCode(stored) === id)?.stored.id
            }
            remove={deleteFromHistory}
            kind="rivenHistory"
            {...actions}
          />
        )}
      </Panel>
      <Collection items={collection} {...actions} />
    </div>
  );
}
