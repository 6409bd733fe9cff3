import { Trans } from "@lingui/react/macro";
import { Sparkles } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { liftVeil } from "./simulator.ts";

const REVEAL_MILLISECONDS = 900;

function Veil() {
  useEffect(() => {
    const timer = setTimeout(liftVeil, REVEAL_MILLISECONDS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <button type="button" className="veil" onClick={liftVeil}>
      <Sparkles aria-hidden />
      <Trans>Skip</Trans>
    </button>
  );
}

interface CardSlotProps {
  title: string;
  isVeiled: boolean;
  isAhead: boolean;
  children: ReactNode;
}

/** One of the table's two places for a card. */
export function CardSlot({ title, isVeiled, isAhead, children }: CardSlotProps) {
  return (
    <section className="card-slot" aria-label={title} data-veiled={isVeiled}>
      <h3 className="eyebrow">
        {title}
        {isAhead && (
          <span className="tag">
            <Trans>Stronger</Trans>
          </span>
        )}
      </h3>
      {children}
      {isVeiled && <Veil />}
    </section>
  );
}
