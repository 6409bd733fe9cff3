import { Trans, useLingui } from "@lingui/react/macro";
import { Columns2, Trash2 } from "lucide-react";
import { useState } from "react";
import { presentCode, type SeenRiven } from "#db/player/rivens.ts";
import type { Riven } from "#engine/rivens/card/riven.ts";
import { rivenCode } from "#engine/rivens/card/riven-code.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { rivenTitle } from "#ui/game/labels/rivens.ts";
import { RivenSummary } from "#ui/game/rivens/riven-summary.tsx";
import type { Kept } from "#ui/game/rivens/use-kept.ts";
import { Button, IconButton } from "#ui/shared/components/button.tsx";
import { deleteWithUndo } from "#ui/shared/undo/undoable.ts";

const PAGE = 30;

export interface KeptActions {
  /** The open rivens. One for the same weapon can be compared with them. */
  open: readonly Riven[];
  /** With its id in the collection, if it is there. */
  onOpen(code: string, id?: string): void;
  onCompare(code: string, id?: string): void;
}

interface KeptListProps<Stored> extends KeptActions {
  items: readonly Kept<Stored>[];
  collectedId(stored: Stored): string | undefined;
  remove(id: string): Promise<unknown>;
  kind: "rivens" | "rivenHistory";
}

export function KeptList<Stored extends SeenRiven & { note?: string }>(
  props: KeptListProps<Stored>,
) {
  const { items, collectedId, remove, kind, open, onOpen, onCompare } = props;
  const { t } = useLingui();
  const game = useGame();
  const [count, setCount] = useState(PAGE);
  const openCodes = open.map((riven) => rivenCode(game.catalogue.rivens, riven));

  return (
    <>
      <ul className="rows">
        {items.slice(0, count).map(({ stored, riven }) => {
          const { id, note } = stored;
          const code = presentCode(stored);
          const name = riven ? rivenTitle(game, riven) : t`Unreadable riven`;
          const isRival =
            open.some(({ family }) => family === riven?.family) && !openCodes.includes(code);
          return (
            <li key={id}>
              <button
                type="button"
                className="row"
                onClick={() => onOpen(code, collectedId(stored))}
              >
                {riven ? <RivenSummary riven={riven} note={note} /> : name}
              </button>
              {isRival && (
                <IconButton
                  icon={Columns2}
                  label={t`Compare with “${name}”`}
                  onClick={() => onCompare(code, collectedId(stored))}
                />
              )}
              <IconButton
                icon={Trash2}
                label={t`Delete “${name}”`}
                onClick={() => deleteWithUndo(kind, name, () => remove(id))}
              />
            </li>
          );
        })}
      </ul>
      {items.length > count && (
        <Button onClick={() => setCount(count + PAGE)}>
          <Trans>Show more</Trans>
        </Button>
      )}
    </>
  );
}
