import { Trans, useLingui } from "@lingui/react/macro";
import { Merge } from "lucide-react";
import { lock, splice } from "#engine/rivens/rerolls/run.ts";
import { splicesOf } from "#engine/rivens/rerolls/splice.ts";
import { lockableStats, type RollRules } from "#engine/rivens/rerolls/stat-pool.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { rivenStatLabel } from "#ui/game/labels/rivens.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { SelectField } from "#ui/shared/components/fields.tsx";
import { describeStrategy } from "./describe.ts";
import type { PlayedRun } from "./use-played-run.ts";

/** Locking and splicing the kept card. */
export function CardTools({ played, rules }: { played: PlayedRun; rules: RollRules }) {
  const { t } = useLingui();
  const { rivens } = useGame().catalogue;
  const { run, isSeen, play } = played;
  const { kept, offered } = run;
  if (rules.rules === "classic") {
    return (
      <p className="hint">
        <Trans>Classic rules have no locking or splicing, and a roll can pass ±10%.</Trans>
      </p>
    );
  }
  const locks = lockableStats(rivens, kept, rules).map((value) => ({
    value,
    label: rivenStatLabel(value),
  }));
  const splices = splicesOf(rivens, kept, rules);
  return (
    <fieldset className="stack" disabled={offered !== undefined}>
      <SelectField
        label={t`Lock a stat`}
        hint={t`Keeps it and the layout, for twice the Kuva.`}
        choices={[{ value: undefined, label: t`No lock` }, ...locks]}
        value={kept.locked}
        onChange={(stat) => play(lock(run, stat))}
      />
      {splices.map((each) => (
        <Button
          key={`${each.pair}`}
          className="splice"
          icon={Merge}
          aria-disabled={!isSeen || undefined}
          onClick={() => isSeen && play(splice(rivens, run, each, rules), "kept")}
        >
          {describeStrategy({ kind: "splice", splice: each })}
        </Button>
      ))}
      {splices.length === 0 && (
        <p className="hint">
          <Trans>Nothing on this card can be spliced.</Trans>
        </p>
      )}
    </fieldset>
  );
}
