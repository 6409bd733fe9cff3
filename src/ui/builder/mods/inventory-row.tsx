import { useLingui } from "@lingui/react/macro";
import { memo } from "react";
import { writeRank } from "#db/player/inventory.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { linesOf } from "#ui/game/builds/mod-text.tsx";
import { useGame } from "#ui/game/data/use-game.ts";
import { Select } from "#ui/shared/components/fields.tsx";
import { RowText } from "#ui/shared/components/rows.tsx";
import { save } from "#ui/shared/storage/saving.ts";

/** Memoised, so that a tap redraws one row of the hundred. */
export const InventoryRow = memo(({ mod, rank }: { mod: Mod; rank: number | null }) => {
  const { t } = useLingui();
  const { names } = useGame();
  const name = names.mod(mod);
  const change = (next: number | null) => save(() => writeRank(mod.key, next));
  return (
    <li data-owned={rank !== null}>
      <label className="row offer" data-rarity={mod.rarity}>
        <input
          type="checkbox"
          aria-label={name}
          checked={rank !== null}
          onChange={() => change(rank === null ? mod.maxRank : null)}
        />
        <RowText title={name}>
          {linesOf({ mod, rank: rank ?? mod.maxRank }, names).join(" · ")}
        </RowText>
      </label>
      {rank !== null && mod.maxRank > 0 && (
        <Select
          aria-label={t`Rank of ${name}`}
          choices={Array.from({ length: mod.maxRank + 1 }, (_, value) => ({
            value,
            label: `${value}/${mod.maxRank}`,
          }))}
          value={rank}
          onChange={change}
        />
      )}
    </li>
  );
});
