import { Plural, Trans, useLingui } from "@lingui/react/macro";
import { BadgeCheck, Sparkles, X } from "lucide-react";
import { relativeChange } from "#engine/numbers.ts";
import type { ProvenFill } from "#engine/optimiser/auto-fill.ts";
import { Button } from "../components/button.tsx";
import { formatChange } from "../game/format.ts";

interface FillButtonProps {
  isRunning: boolean;
  /** Filling then starts by emptying slots. */
  isFull: boolean;
  start(): void;
  cancel(): void;
}

export function FillButton({ isRunning, isFull, start, cancel }: FillButtonProps) {
  const { t } = useLingui();
  return (
    <Button
      look={isRunning ? undefined : "primary"}
      icon={isRunning ? X : Sparkles}
      onClick={() => (isRunning ? cancel() : start())}
    >
      {isRunning ? t`Cancel` : isFull ? t`Refill` : t`Auto-fill`}
    </Button>
  );
}

function Proof({ fill: { slots, poolSize, score: best, firstScore } }: { fill: ProvenFill }) {
  const lead = relativeChange(best, firstScore);
  const gain = formatChange(lead);
  return (
    <>
      <BadgeCheck aria-hidden size={16} />
      <span>
        <strong>
          <Trans>Proven best</Trans>
        </strong>{" "}
        <Plural
          value={slots}
          one={`for # free slot, of ${poolSize} mods.`}
          other={`for # free slots, of ${poolSize} mods.`}
        />{" "}
        {lead >= 0.001 && <Trans>{gain} over adding one at a time.</Trans>}
      </span>
    </>
  );
}

interface FillStatusProps {
  isRunning: boolean;
  done: number;
  fill?: ProvenFill | "unproven";
}

export function FillStatus({ isRunning, done, fill }: FillStatusProps) {
  const { t } = useLingui();
  return (
    <p className="headline-proof" role="status">
      {isRunning ? (
        <progress aria-label={t`Searching for a better build`} value={done} />
      ) : fill === "unproven" ? (
        <Trans>Best found before the search was stopped. Not proven.</Trans>
      ) : (
        fill && <Proof fill={fill} />
      )}
    </p>
  );
}
