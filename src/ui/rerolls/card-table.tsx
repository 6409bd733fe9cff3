import "./card-table.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Dices } from "lucide-react";
import { useRef } from "react";
import type { RollRules } from "#engine/rerolls/deck.ts";
import { choose, reroll, underRules } from "#engine/rerolls/run.ts";
import { type RivenGain, type Trial, verdictOf } from "#engine/riven/gain.ts";
import { kuvaCost, type Riven } from "#engine/riven/riven.ts";
import { runRivenGain } from "#workers/rivens.ts";
import { Button } from "../components/button.tsx";
import { formatNumber } from "../game/format.ts";
import { useGame } from "../game/use-game.ts";
import { type Answer, answered, useAnswers } from "../riven/analysis/use-answers.ts";
import { CardSlot } from "./card-slot.tsx";
import { JudgedCard } from "./judged-card.tsx";
import type { Table } from "./use-table.ts";

interface CardTableProps {
  table: Table;
  rules: RollRules;
  trial: Trial | "pending" | "unknown";
}

/** By the analyser's full search, so that both pages show one figure. */
function useGains(trial: CardTableProps["trial"], cards: Riven[]): Answer<RivenGain>[] {
  const questions = cards.flatMap((riven) =>
    typeof trial === "string"
      ? []
      : { trial, riven, key: JSON.stringify([riven.buffs, riven.curse]) },
  );
  const { answerTo } = useAnswers(questions, (asked, signal) =>
    runRivenGain(asked.trial, asked.riven, signal),
  );
  return typeof trial === "string" ? cards.map(() => trial) : questions.map(answerTo);
}

/** The kept card beside the new one, and the choice between them. */
export function CardTable({ table, rules, trial }: CardTableProps) {
  const { t } = useLingui();
  const { rivens } = useGame().catalogue;
  const { run, veiled, isSeen, liftVeil, play } = table;
  const first = useRef<HTMLButtonElement>(null);
  const [kept, { offered }] = [underRules(run.kept, rules), run];
  const [keptGain, offeredGain] = useGains(trial, offered ? [kept, offered] : [kept]);
  const [keptValue, offeredValue] = [keptGain, offeredGain].map((gain) => answered(gain)?.gain);
  const stronger =
    veiled || keptValue === undefined || offeredValue === undefined
      ? undefined
      : verdictOf([keptValue, offeredValue]).keep;
  const disposition = typeof trial === "string" ? undefined : trial.disposition;
  const price = formatNumber(kuvaCost(rivens, kept));

  /** No card is taken, thrown away or paid to be rerolled before it has been shown. */
  function act(card: "kept" | "offered"): void {
    if (!isSeen) liftVeil();
    else if (offered) play(choose(run, card));
    else play(reroll(rivens, run, rules), "offered");
    first.current?.focus();
  }

  return (
    <div className="card-table">
      <CardSlot
        title={t({ message: "Kept", context: "riven card" })}
        isVeiled={veiled === "kept"}
        isAhead={stronger === 0}
        onSkip={liftVeil}
      >
        <JudgedCard riven={kept} disposition={disposition} gain={keptGain} />
      </CardSlot>
      <CardSlot
        title={t({ message: "New", context: "riven card" })}
        isVeiled={veiled === "offered"}
        isAhead={stronger === 1}
        onSkip={liftVeil}
      >
        {offered ? (
          <JudgedCard riven={offered} disposition={disposition} gain={offeredGain} />
        ) : (
          <p className="card-gap hint">
            <Dices aria-hidden />
            <Trans>Reroll to see what Kuva brings.</Trans>
          </p>
        )}
      </CardSlot>
      <div className="card-choice">
        <Button
          ref={first}
          look={offered ? undefined : "primary"}
          icon={offered ? undefined : Dices}
          aria-disabled={!isSeen}
          onClick={() => act("kept")}
        >
          {offered ? t`Keep the old` : t`Reroll for ${price} Kuva`}
        </Button>
        {offered && (
          <Button aria-disabled={!isSeen} onClick={() => act("offered")}>
            <Trans>Take the new</Trans>
          </Button>
        )}
      </div>
    </div>
  );
}
