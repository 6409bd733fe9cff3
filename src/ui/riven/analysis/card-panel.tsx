import { Trans } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { Dices, PencilLine, Share2 } from "lucide-react";
import { useState } from "react";
import type { Trial } from "#engine/riven/gain.ts";
import type { Riven } from "#engine/riven/riven.ts";
import { rivenCode } from "#engine/riven/riven-code.ts";
import { Button } from "../../components/button.tsx";
import { useGame } from "../../game/use-game.ts";
import { Collect } from "../kept/collect.tsx";
import type { UpdateCard } from "../kept/use-keep-cards.ts";
import { isUnchecked, type OpenCard } from "../open-card.ts";
import { RivenCard } from "../riven-card.tsx";
import { ShareRiven } from "../share-riven.tsx";

interface CardPanelProps {
  card: OpenCard;
  riven: Riven;
  trial: Trial | undefined;
  onUpdate: UpdateCard;
}

export function CardPanel({ card, riven, trial, onUpdate }: CardPanelProps) {
  const { rivens } = useGame().catalogue;
  const code = rivenCode(rivens, riven);
  const [isSharing, setSharing] = useState(false);
  // As in the game of then, a Classic card shows the values of the weapon that it is on.
  const isClassic = trial?.baseline.scenario.rules === "classic" && !card.isEditing;
  // Each edit of a collected riven has an Undo of its own.
  const edit = (now: OpenCard) => ({
    ...now,
    isEditing: true,
    before: now.collected?.code ?? now.before ?? code,
  });
  return (
    <RivenCard riven={riven} disposition={isClassic ? trial.disposition : undefined}>
      {!isUnchecked(card) && (
        <div className="sheet-actions riven-actions">
          {!card.isEditing && (
            <Button icon={PencilLine} onClick={() => onUpdate(card.id, edit)}>
              <Trans>Edit</Trans>
            </Button>
          )}
          <Button icon={Share2} onClick={() => setSharing(true)}>
            <Trans>Share</Trans>
          </Button>
          <Link className="button" to="/sim" search={{ riven: code }}>
            <Dices aria-hidden />
            <Trans>Reroll it</Trans>
          </Link>
          <Collect key={card.id} card={card} code={code} onUpdate={onUpdate} />
        </div>
      )}
      {isSharing && <ShareRiven riven={riven} onClose={() => setSharing(false)} />}
    </RivenCard>
  );
}
