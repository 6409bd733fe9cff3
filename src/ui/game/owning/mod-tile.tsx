import { Trans } from "@lingui/react/macro";
import { memo } from "react";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { GameIcon } from "#ui/shared/icons/game-icon.tsx";
import { ModName } from "../builds/mod-name.tsx";
import { linesOf } from "../builds/mod-text.tsx";
import { useGame } from "../data/use-game.ts";
import { RankPips } from "../figures/rank-pips.tsx";
import { OwnMark, OwnToggle } from "./own-check.tsx";
import { setModOwned } from "./own-mod.ts";
import { RankSelect } from "./rank-select.tsx";

interface ModTileProps {
  mod: Mod;
  /** Null where the player lacks it. */
  rank: number | null;
  /** Shown instead of the card's text. */
  note?: string;
}

/** A card of a `mod-tiles` list. Memoised, so that a tap redraws one of the hundred. */
export const ModTile = memo(({ mod, rank, note }: ModTileProps) => {
  const { names } = useGame();
  const name = names.mod(mod);
  const isOwned = rank !== null;
  return (
    <li className="mod-tile" data-rarity={mod.rarity} data-owned={isOwned}>
      <OwnToggle aria-label={name} isOwned={isOwned} onChange={(next) => setModOwned(mod, next)}>
        <ModName mod={mod} />
        <OwnMark isOwned={isOwned} />
        <span className="mod-tile-text">
          {note ?? linesOf({ mod, rank: rank ?? mod.maxRank }, names).join(" · ")}
        </span>
        <span className="mod-tile-foot">
          {mod.polarity && <GameIcon name={mod.polarity} size={0.875} />}
          {isOwned ? <RankPips rank={rank} maxRank={mod.maxRank} /> : <Trans>Not owned</Trans>}
        </span>
      </OwnToggle>
      {isOwned && mod.maxRank > 0 && <RankSelect mod={mod} rank={rank} />}
    </li>
  );
});
