import { useLingui } from "@lingui/react/macro";
import { rankCost } from "#engine/model/arsenal/fusion.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { listedDrain } from "#engine/model/slots/drain.ts";
import { isArcane } from "#engine/model/slots/slots.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { TableHead } from "#ui/shared/components/table.tsx";
import { formatNumber } from "#ui/shared/i18n/format.ts";

/** In characters. */
const LONGEST_SHORT_CARD = 40;

/** `owned` is the rank of the player's copy. */
export function RanksPanel({ mod, owned }: { mod: Mod; owned: number | null }) {
  const { t } = useLingui();
  const { names } = useGame();
  const hasCopies = isArcane(mod.slot);
  const costs = hasCopies ? [t`Copies`] : [mod.baseDrain < 0 ? t`Capacity` : t`Drain`, t`Endo`];

  function costsAt(rank: number): string[] {
    const { copies, endo } = rankCost(mod, null, rank);
    const figures = hasCopies ? [copies] : [Math.abs(listedDrain({ mod, rank })), endo];
    return figures.map((figure) => formatNumber(figure));
  }

  return (
    <Panel title={t`Ranks`}>
      <table
        className="table mod-page-ranks"
        data-wordy={names.lines(mod, mod.maxRank).join().length > LONGEST_SHORT_CARD}
      >
        <TableHead columns={[t`Rank`, t`Effect`, ...costs]} />
        <tbody>
          {[...Array(mod.maxRank + 1).keys()].map((rank) => (
            <tr key={rank} aria-current={rank === owned}>
              <th scope="row">{rank}</th>
              <td>{names.lines(mod, rank).join("\n") || "–"}</td>
              {costsAt(rank).map((figure, column) => (
                <td key={costs[column]}>{figure}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="hint">
        {hasCopies ? t`Copies are the total for that rank.` : t`Endo is the total from rank 0.`}
      </p>
    </Panel>
  );
}
