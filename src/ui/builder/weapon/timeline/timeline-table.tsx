import { Trans, useLingui } from "@lingui/react/macro";
import { useVirtualizer } from "@tanstack/react-virtual";
import { Download } from "lucide-react";
import { useRef } from "react";
import {
  TIMELINE_COLUMNS,
  type Timeline,
  type TimelineColumn,
} from "#engine/combat/simulation/timeline.ts";
import { timelineCsv } from "#engine/combat/simulation/timeline-csv.ts";
import { STAT_LABELS } from "#ui/game/labels/stats.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { download } from "#ui/shared/files/download.ts";
import { formatNumber } from "#ui/shared/i18n/format.ts";
import { COLUMN_LABELS } from "./labels.ts";

const ROW_HEIGHT = 28;

function formatCell(column: TimelineColumn, value: number): string {
  if (column === "reload" || column === "dead") return value ? "✓" : "";
  if (column === "time") return value.toFixed(2);
  if (value === 0 && (column === "damage" || column === "dot")) return "";
  return formatNumber(value, value < 100 ? 1 : 0);
}

/** Only the rows in view exist, since a long fight has tens of thousands. */
export function TimelineTable({ timeline, fileName }: { timeline: Timeline; fileName: string }) {
  const { t } = useLingui();
  const scroller = useRef<HTMLElement>(null);
  const { columns, hasAmmo } = timeline;
  const count = columns.time.length;
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 10,
  });
  const rows = virtualizer.getVirtualItems();
  const shown = TIMELINE_COLUMNS.filter((column) => {
    if (column === "ammo" || column === "reload") return hasAmmo;
    return (column !== "overguard" && column !== "shield") || columns[column][0] > 0;
  });

  function exportCsv(): void {
    const labels = { ...STAT_LABELS, ...COLUMN_LABELS };
    const csv = timelineCsv(timeline, (column) => t(labels[column]));
    download(`${fileName}.csv`, new Blob([csv], { type: "text/csv" }));
  }

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section ref={scroller} className="timeline-table" aria-label={t`Table`} tabIndex={0}>
        <table className="table" aria-rowcount={count + 1}>
          <thead>
            <tr>
              {shown.map((column) => (
                <th key={column} scope="col" data-column={column}>
                  {t(COLUMN_LABELS[column])}
                </th>
              ))}
            </tr>
          </thead>
          <tbody style={{ height: virtualizer.getTotalSize() }}>
            {rows.map(({ index, start }) => (
              <tr key={index} aria-rowindex={index + 2} style={{ top: start, height: ROW_HEIGHT }}>
                {shown.map((column) => (
                  <td key={column} data-column={column}>
                    {formatCell(column, columns[column][index])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <div className="cluster">
        <Button icon={Download} onClick={exportCsv}>
          <Trans>Export CSV</Trans>
        </Button>
      </div>
    </>
  );
}
