import { Trans } from "@lingui/react/macro";
import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";

interface CardSlotProps {
  title: string;
  isVeiled: boolean;
  isAhead: boolean;
  onSkip(): void;
  children: ReactNode;
}

/** The place of the kept card or of the new one. */
export function CardSlot({ title, isVeiled, isAhead, onSkip, children }: CardSlotProps) {
  return (
    <section className="reroll-slot" aria-label={title} data-veiled={isVeiled}>
      <h3 className="eyebrow">
        {title}
        {isAhead && (
          <span className="tag">
            <Trans>Stronger</Trans>
          </span>
        )}
      </h3>
      {children}
      {isVeiled && (
        <button type="button" className="veil" onClick={onSkip}>
          <Sparkles aria-hidden />
          <Trans>Skip</Trans>
        </button>
      )}
    </section>
  );
}
