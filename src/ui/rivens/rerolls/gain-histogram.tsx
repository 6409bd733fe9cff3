import { Trans, useLingui } from "@lingui/react/macro";
import { useMemo } from "react";
import type { GainBar } from "#engine/rivens/rerolls/batch.ts";
import { Chart } from "#ui/shared/charts/chart.tsx";
import type { Line } from "#ui/shared/charts/chart-options.ts";
import { Table } from "#ui/shared/components/table.tsx";
import { formatChange } from "#ui/shared/i18n/format.ts";
import { formatChance } from "./describe.ts";

export function GainHistogram({ bars }: { bars: GainBar[] }) {
  const { t } = useLingui();
  const plot = useMemo(() => {
    const lineOf = (isBetter: boolean, label: string, colour: string): Line => ({
      label,
      colour,
      shape: "bars",
      x: bars.map(({ from, to }) => (from + to) * 50),
      y: bars.map((bar) => (bar.isBetter === isBetter ? bar.share * 100 : Number.NaN)),
    });
    return {
      xLabel: t`Damage gain, %`,
      lines: [
        lineOf(false, t`No better`, "line-strong"),
        lineOf(true, t`Better than my card`, "riven"),
      ],
    };
  }, [bars, t]);

  return (
    <>
      <Chart title={t`Share of rerolls, %`} plot={plot} />
      <details className="disclosure">
        <summary>
          <Trans>The same as a table</Trans>
        </summary>
        <Table
          columns={[t`Damage gain`, t`Rerolls`]}
          rows={bars.map(({ from, to, share }) => [
            `${formatChange(from)} … ${formatChange(to)}`,
            formatChance(share),
          ])}
        />
      </details>
    </>
  );
}
