import "./analysis.css";
import { useEffect, useState } from "react";
import type { Trial } from "#engine/riven/gain.ts";
import { familyOf, type Riven } from "#engine/riven/riven.ts";
import { rivenCode } from "#engine/riven/riven-code.ts";
import { runBestRiven, runRivenGain, warmUpRivens } from "#workers/rivens.ts";
import { useGame } from "../../game/use-game.ts";
import { PricesPanel } from "../../prices/prices-panel.tsx";
import { RivenEditor } from "../editor/riven-editor.tsx";
import type { OpenCard } from "../open-cards.ts";
import { BestRivenPanel } from "./best-riven-panel.tsx";
import { CardPanel } from "./card-panel.tsx";
import { GainPanel } from "./gain-panel.tsx";
import { Headline } from "./headline.tsx";
import { RollsPanel } from "./rolls-panel.tsx";
import { SideBySide } from "./side-by-side.tsx";
import { useAnswers } from "./use-answers.ts";
import { useTrials } from "./use-trials.ts";

interface AnalysisProps {
  /** At least one. */
  cards: readonly OpenCard[];
  onChange(card: OpenCard): void;
  onClose(card: OpenCard): void;
}

export function Analysis({ cards, onChange, onClose }: AnalysisProps) {
  const { rivens } = useGame().catalogue;
  const [shownId, setShownId] = useState<number>();
  const card = cards.find(({ id }) => id === shownId) ?? cards[0];
  const { riven } = card;
  useEffect(warmUpRivens, []);

  const trialsOf = useTrials([card, ...cards].flatMap(({ draft }) => draft.family ?? []));
  const trials = card.draft.family ? trialsOf(card.draft.family) : undefined;
  const chosen = trials?.chosen;

  const question = (trial: Trial, riven: Riven) => ({
    trial,
    riven,
    key: rivenCode(rivens, riven),
  });
  const onChosen = ({ riven }: OpenCard) => {
    const trial = riven && trialsOf(riven.family)?.chosen;
    return trial ? [question(trial, riven)] : [];
  };
  const onVariants = (riven && trials?.all.map((trial) => question(trial, riven))) ?? [];
  // The headline first, then the verdict, then the other variants.
  const gains = useAnswers(
    [...[card, ...cards].flatMap(onChosen), ...onVariants],
    (asked, signal) => runRivenGain(asked.trial, asked.riven, signal),
  );
  const bests = useAnswers(chosen ? [{ trial: chosen, key: "" }] : [], ({ trial }, signal) =>
    runBestRiven(trial, signal),
  );

  function gainOf(own: OpenCard) {
    const [asked] = onChosen(own);
    if (asked) return gains.answerTo(asked);
    return own.riven && !trialsOf(own.riven.family) ? "pending" : "unknown";
  }
  const best = chosen ? bests.answerTo({ trial: chosen, key: "" }) : "unknown";
  const family = riven && familyOf(rivens, riven.family);

  return (
    <>
      {cards.length > 1 && (
        <SideBySide
          cards={cards}
          shown={card}
          gainOf={gainOf}
          onShow={({ id }) => setShownId(id)}
          onClose={onClose}
        />
      )}
      <div className="riven-analysis" data-editing={card.isEditing}>
        <Headline
          card={card}
          trial={chosen}
          gain={gainOf(card)}
          best={best}
          onRetry={() => {
            gains.retry();
            bests.retry();
          }}
        />
        <div className="stack">
          {card.isEditing && <RivenEditor key={card.id} card={card} onChange={onChange} />}
          {riven && (
            <>
              <CardPanel card={card} riven={riven} trial={chosen} onChange={onChange} />
              <RollsPanel riven={riven} link={card.link} />
            </>
          )}
        </div>
        <div className="stack">
          {riven && trials && chosen && (
            <GainPanel
              trials={trials}
              chosen={chosen}
              riven={riven}
              gainOn={(trial) => gains.answerTo(question(trial, riven))}
            />
          )}
          {chosen && <BestRivenPanel trial={chosen} best={best} />}
        </div>
          {riven && family && (
            <PricesPanel
              family={{ ...family, members: family.variants.map(({ name }) => name) }}
              buffs={riven.buffs.map(({ stat }) => stat)}
            />
          )}
      </div>
    </>
  );
}
