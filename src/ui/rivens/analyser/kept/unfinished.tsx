import { plural } from "@lingui/core/macro";
import { Trans, useLingui } from "@lingui/react/macro";
import { useReducer } from "react";
import { useGame } from "#ui/game/data/use-game.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { offerUndo } from "#ui/shared/undo/offer-undo.ts";
import { listUnfinished, noteUnfinished } from "../cards/card-memory.ts";
import type { OpenCard } from "../cards/open-card.ts";

interface UnfinishedProps {
  open: readonly OpenCard[];
  onOpen(cards: OpenCard[]): void;
}

/** Offers to reopen cards that were left with an empty or doubtful field. */
export function Unfinished({ open, onOpen }: UnfinishedProps) {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const { rivens } = catalogue;
  const [, readAgain] = useReducer((count: number) => count + 1, 0);
  const openIds = new Set(open.map(({ id }) => id));
  const waiting = () => listUnfinished(rivens).filter(({ id }) => !openIds.has(id));
  const cards = waiting();
  if (cards.length === 0) return null;
  const weapons = cards.map(({ draft }) =>
    draft.family ? names.item(draft.family) : t`Unknown weapon`,
  );

  function discard(): void {
    const note = (back: OpenCard[], gone?: OpenCard[]) => {
      noteUnfinished(rivens, back, gone);
      readAgain();
    };
    note([], cards);
    offerUndo(
      plural(cards.length, {
        one: "Discarded # unfinished card.",
        other: "Discarded # unfinished cards.",
      }),
      () => note(cards),
    );
  }

  return (
    <Panel title={t`Unfinished cards`} actions={<span className="tag">{cards.length}</span>}>
      <p>{[...new Set(weapons)].join(" · ")}</p>
      <p className="hint">
        <Trans>A card with a gap or a marked field waits here until you have checked it.</Trans>
      </p>
      <div className="sheet-actions">
        <Button onClick={() => onOpen(waiting())}>
          <Trans>Finish them</Trans>
        </Button>
        <Button onClick={discard}>
          <Trans>Discard them</Trans>
        </Button>
      </div>
    </Panel>
  );
}
