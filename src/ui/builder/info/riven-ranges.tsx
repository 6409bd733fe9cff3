import { Trans, useLingui } from "@lingui/react/macro";
import { useState } from "react";
import type { RivenFamily, RivenStat } from "#engine/model/catalogue/rivens.ts";
import { LAYOUTS, MAX_RANK, rollableStats } from "#engine/rivens/card/riven.ts";
import { printedText } from "#engine/rivens/card/trade-text.ts";
import { printedRange } from "#engine/rivens/card/values.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { rivenStatLabel } from "#ui/game/labels/rivens.ts";
import { Segmented } from "#ui/shared/components/fields.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { TableHead } from "#ui/shared/components/table.tsx";

export function RivenRanges({ family, disposition }: { family: RivenFamily; disposition: number }) {
  const { t } = useLingui();
  const { rivens } = useGame().catalogue;
  const [layout, setLayout] = useState(LAYOUTS[LAYOUTS.length - 1]);
  const scale = { ...layout, rivenClass: family.rivenClass, rank: MAX_RANK, disposition };

  const cell = (stat: RivenStat, isCurse: boolean) =>
    (isCurse ? stat.canBeCurse : stat.canBeBuff)
      ? printedRange(stat, scale, isCurse)
          .map((printed) => printedText(stat, printed))
          .join("\u00a0… ")
      : "–";
  return (
    <Panel title={t`Stat ranges`}>
      <Segmented
        label={t`Buffs and curses`}
        choices={LAYOUTS.map((value) => ({
          value,
          label: `+${value.buffCount}${value.cursed ? " −1" : ""}`,
        }))}
        value={layout}
        onChange={setLayout}
      />
      <table className="table info-ranges">
        <TableHead columns={["", t`As a buff`, ...(layout.cursed ? [t`As a curse`] : [])]} />
        <tbody>
          {rollableStats(rivens, family).map((stat) => (
            <tr key={stat.id}>
              <th scope="row">{rivenStatLabel(stat.id)}</th>
              <td>{cell(stat, false)}</td>
              {layout.cursed && <td className="muted">{cell(stat, true)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="hint">
        <Trans>At rank 8 and disposition {disposition}.</Trans>
      </p>
    </Panel>
  );
}
