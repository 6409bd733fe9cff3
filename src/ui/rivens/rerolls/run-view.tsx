import { Trans, useLingui } from "@lingui/react/macro";
import { useMemo } from "react";
import { isDamageKnown } from "#engine/combat/hit/base-stats.ts";
import { underRules } from "#engine/rivens/rerolls/run.ts";
import type { LayoutOdds, RollRules } from "#engine/rivens/rerolls/stat-pool.ts";
import { Notice } from "#ui/shared/components/surfaces.tsx";
import { useRivenQuestions } from "../common/use-questions.ts";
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
  const questions = useRivenQuestions([riven.family])(riven.family);
  const question =
    questions?.chosen && isDamageKnown(questions.chosen.baseline) ? questions.chosen : undefined;
  const entry = question && { question, riven, rules, seed: run.seed };
  return (
    <div className="run-view">
      <div className="stack">
        <section className="panel" aria-label={t`Your run`}>
          <RunFacts run={run} onReplay={table.replay} />
          <CardTable
            table={table}
            rules={rules}
            question={question ?? (questions ? "unknown" : "pending")}
          />
          <CardTools table={table} rules={rules} />
        </section>
        {questions && !question && (
          <Notice>
            <Trans>
              This weapon's damage is unknown, so its cards have no gain, plan or batch. Their odds
              can still be counted.
            </Trans>
          </Notice>
        )}
        {questions?.chosen && <MeasurePanel questions={questions} chosen={questions.chosen} />}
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
