import "./card-table.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Dices } from "lucide-react";
import { useRef } from "react";
import { kuvaCost, type Riven } from "#engine/rivens/card/riven.ts";
import { strongerOf } from "#engine/rivens/gain/gain.ts";
import type { RivenQuestion } from "#engine/rivens/gain/question.ts";
import { choose, reroll, underRules } from "#engine/rivens/rerolls/run.ts";
import type { RollRules } from "#engine/rivens/rerolls/stat-pool.ts";
import type { Assessment } from "#engine/rivens/verdict/assessment.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { type Answer, answered, useAssessments } from "#ui/game/rivens/searches.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { formatNumber } from "#ui/shared/i18n/format.ts";
import { CardSlot } from "./card-slot.tsx";
import { JudgedCard } from "./judged-card.tsx";
import type { PlayedRun } from "./use-played-run.ts";

interface CardTableProps {
  played: PlayedRun;
  rules: RollRules;
  variant: string | undefined;
  question: RivenQuestion | "pending" | "unknown";
}

/** Uses the analyser's full search, so that both pages show the same gain. */
function useCardGains(question: CardTableProps["question"], cards: Riven[]): Answer<Assessment>[] {
  // A gain does not depend on the count of rerolls, which rises on the kept card too.
  const wanted = cards.flatMap((riven) =>
    typeof question === "string" ? [] : { question, riven: { ...riven, rerolls: 0 } },
  );
  const { answerTo } = useAssessments(wanted);
  return typeof question === "string" ? cards.map(() => question) : wanted.map(answerTo);
}

/** The kept card beside the new one, and the choice between them. */
export function CardTable({ played, rules, variant, question }: CardTableProps) {
  const { t } = useLingui();
  const { rivens } = useGame().catalogue;
  const { run, veiled, isSeen, liftVeil, play } = played;
  const first = useRef<HTMLButtonElement>(null);
  const [kept, { offered }] = [underRules(run.kept, rules), run];
  const [keptGain, offeredGain] = useCardGains(question, offered ? [kept, offered] : [kept]);
  const [keptValue, offeredValue] = [keptGain, offeredGain].map((gain) => answered(gain)?.gain);
  const stronger =
    veiled || typeof question === "string" || keptValue === undefined || offeredValue === undefined
      ? undefined
      : strongerOf(question, [keptValue, offeredValue]).keep;
  const disposition = typeof question === "string" ? undefined : question.disposition;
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
        <JudgedCard riven={kept} disposition={disposition} variant={variant} gain={keptGain} />
      </CardSlot>
      <CardSlot
        title={t({ message: "New", context: "riven card" })}
        isVeiled={veiled === "offered"}
        isAhead={stronger === 1}
        onSkip={liftVeil}
      >
        {offered ? (
          <JudgedCard
            riven={offered}
            disposition={disposition}
            variant={variant}
            gain={offeredGain}
          />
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
