import { Trans, useLingui } from "@lingui/react/macro";
import { Percent } from "lucide-react";
import { useDeferredValue, useMemo, useState } from "react";
import type { Riven } from "#engine/rivens/card/riven.ts";
import { countedOdds, type Odds } from "#engine/rivens/rerolls/odds.ts";
import type { RerollQuestion } from "#engine/rivens/rerolls/scoring.ts";
import type { RollRules } from "#engine/rivens/rerolls/stat-pool.ts";
import type { Wish } from "#engine/rivens/rerolls/wish.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { SwitchField } from "#ui/shared/components/fields.tsx";
import { Notice, Panel } from "#ui/shared/components/surfaces.tsx";
import { Table } from "#ui/shared/components/table.tsx";
import { formatNumber, formatPercent } from "#ui/shared/i18n/format.ts";
import { sampleOdds } from "#workers/jobs/rerolls.ts";
import { describeOddsProblem, formatChance } from "./describe.ts";
import { JobButton, useRerollJob } from "./job-button.tsx";
import { WishFields } from "./wish-fields.tsx";

function OddsFigures({ odds }: { odds: Odds }) {
  const { t } = useLingui();
  const oneIn = formatNumber(odds.oneIn, odds.oneIn < 100 ? 1 : 0);
  const margin = formatChance(odds.margin ?? 0);
  return (
    <>
      <p className="advice" role="status">
        <strong>{formatChance(odds.chance)}</strong> <Trans>per reroll, or 1 in {oneIn}</Trans>
        <span className="hint">
          {odds.margin === undefined ? t`Counted exactly.` : t`Sampled, to within ${margin}.`}
        </span>
      </p>
      <Table
        columns={[t`To be this sure`, t`Rerolls`, t`Kuva`]}
        rows={odds.waits.map(({ confidence, rolls, kuva }) => [
          formatPercent(confidence),
          formatNumber(rolls, 0),
          formatNumber(kuva, 0),
        ])}
      />
    </>
  );
}

interface OddsPanelProps {
  riven: Riven;
  rules: RollRules;
  asked: RerollQuestion | undefined;
}

export function OddsPanel({ riven, rules, asked }: OddsPanelProps) {
  const { t } = useLingui();
  const { rivens } = useGame().catalogue;
  const [wish, setWish] = useState<Wish>({ buffs: [] });
  const [mustBeat, setMustBeat] = useState(false);
  const settled = useDeferredValue(wish);
  const counted = useMemo(
    () => countedOdds(rivens, riven, rules, settled),
    [rivens, riven, rules, settled],
  );
  const isSampled = mustBeat && counted.ok;
  const job = useRerollJob(sampleOdds, isSampled ? asked : undefined, wish);
  const isAsked = mustBeat || settled.buffs.length > 0 || settled.curses;
  const answer = isSampled ? job.answer : isAsked && counted;
  return (
    <Panel title={t`Odds`}>
      <WishFields riven={riven} wish={wish} onChange={setWish} />
      <SwitchField label={t`Better than my card`} value={mustBeat} onChange={setMustBeat} />
      {isSampled && <JobButton job={job} icon={Percent} label={t`Work out the odds`} />}
      {answer &&
        (answer.ok ? (
          <OddsFigures odds={answer.value} />
        ) : (
          <Notice>{describeOddsProblem(answer.problem)}</Notice>
        ))}
      {!isAsked && (
        <p className="hint">
          <Trans>Choose a goal to see its chance, and the Kuva that it will take.</Trans>
        </p>
      )}
    </Panel>
  );
}
