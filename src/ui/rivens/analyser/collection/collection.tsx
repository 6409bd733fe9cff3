import { Trans, useLingui } from "@lingui/react/macro";
import { deleteFromCollection, type KeptRiven } from "#db/player/rivens.ts";
import { VERDICTS, type Verdict } from "#engine/rivens/verdict/verdict.ts";
import { toggled } from "#engine/shared/lists.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { PlayersFightChip } from "#ui/game/fight/players-fight.tsx";
import type { Kept } from "#ui/game/rivens/use-kept.ts";
import { Age } from "#ui/shared/components/age.tsx";
import { Button } from "#ui/shared/components/button.tsx";
import { Chip } from "#ui/shared/components/chip.tsx";
import { Select } from "#ui/shared/components/fields.tsx";
import { GrowingList } from "#ui/shared/components/growing-list.tsx";
import { SearchInput } from "#ui/shared/components/search-input.tsx";
import { Notice, Panel } from "#ui/shared/components/surfaces.tsx";
import { useRemembered } from "#ui/shared/hooks/use-remembered.ts";
import { deleteWithUndo } from "#ui/shared/undo/undoable.ts";
import { VERDICT_LABELS } from "../../common/describe-verdict.ts";
import { type KeptActions, KeptRow } from "../kept/kept-row.tsx";
import { BulkBar } from "./bulk-bar.tsx";
import { RowFigures } from "./row-figures.tsx";
import { matching, ORDERS, type Order, type Row } from "./rows.ts";
import { useAskedVerdict } from "./use-asked-verdict.ts";
import { useRows } from "./use-rows.ts";
import "./collection.css";

function Progress({ rows, onRetry }: { rows: readonly Row[]; onRetry(): void }) {
  const { t } = useLingui();
  const total = rows.length;
  const done = rows.filter(({ appraisal }) => appraisal !== "pending").length;
  if (done < total)
    return (
      <label className="hint riven-progress">
        {t`Judged ${done} of ${total}`}
        <progress value={done} max={total} />
      </label>
    );
  if (rows.every(({ appraisal }) => appraisal !== "failed")) return null;
  return (
    <Notice>
      <Trans>The search for the best build failed.</Trans>{" "}
      <Button onClick={onRetry}>{t`Try again`}</Button>
    </Notice>
  );
}

/** `items` has at least one riven. */
export function Collection({
  items,
  ...actions
}: KeptActions & { items: readonly Kept<KeptRiven>[] }) {
  const { t } = useLingui();
  const game = useGame();
  const { rows, week, fight, retry } = useRows(items);
  const [text, setText] = useRemembered("collection search", "");
  const [order, setOrder] = useRemembered<Order>("collection order", "newest");
  const [kinds, setKinds] = useRemembered<readonly Verdict["kind"][]>("collection verdicts", []);
  const [ticked, setTicked] = useRemembered<readonly string[]>("collection selection", []);

  const top = useAskedVerdict((asked) => {
    setText("");
    setKinds(asked);
  });

  const found = matching(game, rows, text);
  const withVerdict = (wanted: readonly Verdict["kind"][]) =>
    found.filter(({ judgement }) => judgement && wanted.includes(judgement.verdict.kind));
  const shown = (kinds.length > 0 ? withVerdict(kinds) : found).toSorted(ORDERS[order]);
  const isTicked = new Set(ticked);
  const orders: { value: Order; label: string }[] = [
    { value: "newest", label: t`Last changed first` },
    { value: "verdict", label: t`By verdict` },
    { value: "gain", label: t`By gain` },
    { value: "price", label: t`By price` },
    { value: "name", label: t`By name` },
  ];

  return (
    <Panel title={t`Collection`} actions={<span className="tag">{items.length}</span>}>
      <div className="collection-tools" ref={top}>
        <SearchInput label={t`Search by weapon, stat or note`} value={text} onChange={setText} />
        <Select aria-label={t`Sort`} choices={orders} value={order} onChange={setOrder} />
      </div>
      <div className="collection-verdicts">
        {VERDICTS.map((kind) => (
          <Chip
            key={kind}
            isOn={kinds.includes(kind)}
            onClick={() => setKinds(toggled(kinds, kind))}
          >
            {t(VERDICT_LABELS[kind])} <span className="muted">{withVerdict([kind]).length}</span>
          </Chip>
        ))}
      </div>
      {shown.length === 0 ? (
        <p className="hint">{t`Nothing matches.`}</p>
      ) : (
        <BulkBar
          rows={shown}
          selected={shown.filter(({ stored }) => isTicked.has(stored.id))}
          onSelect={(all) => setTicked(all.map(({ stored }) => stored.id))}
        />
      )}
      <Progress rows={rows} onRetry={retry} />
      <GrowingList
        label={t`Your rivens`}
        className="rows collection-rows"
        rows={shown}
        rememberAs="collection"
      >
        {(row) => {
          const { id } = row.stored;
          return (
            <KeptRow
              key={id}
              item={row}
              origin={row.stored}
              onDelete={(name) => deleteWithUndo("rivens", name, () => deleteFromCollection([id]))}
              start={(name) => (
                <label className="riven-tick">
                  <input
                    type="checkbox"
                    aria-label={t`Select “${name}”`}
                    checked={isTicked.has(id)}
                    onChange={() => setTicked(toggled(ticked, id))}
                  />
                </label>
              )}
              {...actions}
            >
              <RowFigures row={row} />
            </KeptRow>
          );
        }}
      </GrowingList>
      <p className="hint">
        {week ? (
          <Trans>
            Prices are estimates from each card's standing and one week's trades, first seen{" "}
            <Age since={week.firstSeenAt} />.
          </Trans>
        ) : (
          <Trans>
            This device has no prices yet, so the verdicts rest on the gains and on which weapons
            you own.
          </Trans>
        )}
      </p>
      {fight && (
        <div>
          <PlayersFightChip fight={fight} />
        </div>
      )}
    </Panel>
  );
}
