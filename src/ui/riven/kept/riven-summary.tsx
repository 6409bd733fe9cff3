import "./kept.css";
import type { Riven } from "#engine/riven/riven.ts";
import { cardLines } from "#engine/riven/values.ts";
import { useGame } from "../../game/use-game.ts";
import { rivenTitle } from "../labels.ts";
import { StatText } from "../riven-card.tsx";

/** A riven as the text of a row. */
export function RivenSummary({ riven, note }: { riven: Riven; note?: string }) {
  const game = useGame();
  return (
    <span className="row-text riven-summary">
      <strong>{rivenTitle(game, riven)}</strong>
      <span className="hint">
        {cardLines(game.catalogue.rivens, riven).map((line) => (
          <span key={line.stat.id} data-curse={line.isCurse}>
            <StatText line={line} />{" "}
          </span>
        ))}
      </span>
      {note && <q>{note}</q>}
    </span>
  );
}
