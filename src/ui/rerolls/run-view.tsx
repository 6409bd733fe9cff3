import { Trans, useLingui } from "@lingui/react/macro";
import { useMemo } from "react";
import type { LayoutOdds, RollRules } from "#engine/rerolls/deck.ts";
import { underRules } from "#engine/rerolls/run.ts";
import { isDamageKnown } from "#engine/weapon/base-stats.ts";
import { Notice } from "../components/surfaces.tsx";
import { useTrials } from "../riven/analysis/use-trials.ts";
import { BatchPanel } from "./batch-panel.tsx";
import { CardTable } from "./card-table.tsx";
import { CardTools } from "./card-tools.tsx";
import { LayoutsPanel } from "./layouts-panel.tsx";
import { MeasurePanel } from "./measure-panel.tsx";
import { OddsPanel } from "./odds-panel.tsx";
import { PlanPanel } from "./plan-panel.tsx";
import { RunFacts } from "./run-facts.tsx";
import type { Table } from "./use-table.ts";

interface RunViewProps {
  table: Table;
  rules: RollRules;
  layouts: LayoutOdds;
}

export function RunView({ table, rules, layouts }: RunViewProps) {
  const { t } = useLingui();
  const { run } = table;
  const riven = useMemo(() => underRules(run.kept, rules), [run.kept, rules]);
  const trials = useTrials([riven.family])(riven.family);
  const trial = trials?.chosen && isDamageKnown(trials.chosen.baseline) ? trials.chosen : undefined;
  const entry = trial && { trial, riven, rules, seed: run.seed };
  return (
    <div className="run-view">
      <div className="stack">
        <section className="panel" aria-label={t`Your run`}>
          <RunFacts run={run} onReplay={table.replay} />
          <CardTable
            table={table}
            rules={rules}
            trial={trial ?? (trials ? "unknown" : "pending")}
          />
          <CardTools table={table} rules={rules} />
        </section>
        {trials && !trial && (
          <Notice>
            <Trans>
              This weapon's damage is unknown, so its cards have no gain, plan or batch. Their odds
              can still be counted.
            </Trans>
          </Notice>
        )}
        {trials?.chosen && <MeasurePanel trials={trials} chosen={trials.chosen} />}
      </div>
      <div className="run-tools">
        <div className="stack">
          <PlanPanel entry={entry} />
          <OddsPanel key={riven.family} riven={riven} rules={rules} entry={entry} />
        </div>
        <div className="stack">
          <BatchPanel entry={entry} />
          <LayoutsPanel layouts={layouts} />
        </div>
      </div>
    </div>
  );
}
