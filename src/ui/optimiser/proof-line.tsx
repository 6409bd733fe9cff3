import "./proof-line.css";
import { Trans } from "@lingui/react/macro";
import { BadgeCheck, Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { gapOf, type Standing } from "#engine/optimiser/proof.ts";
import { formatPercent } from "../game/format.ts";

interface ProofLineProps {
  standing: Standing<unknown>;
  isRunning: boolean;
  /** What the proof covers. */
  children: ReactNode;
}

/** Says "proven" only when it is, and otherwise how much better a build could still be. */
export function ProofLine({ standing, isRunning, children }: ProofLineProps) {
  const gap = gapOf(standing);
  const percent = formatPercent(gap);
  const Icon = standing.isProven ? BadgeCheck : Hourglass;
  return (
    <div className="proof-line" role="status" data-proven={standing.isProven}>
      <Icon aria-hidden size={18} />
      <div>
        {standing.isProven ? (
          <strong>
            <Trans>Proven best</Trans>
          </strong>
        ) : (
          <>
            <strong>
              {isRunning ? <Trans>Best so far</Trans> : <Trans>Best found, not proven</Trans>}
            </strong>{" "}
            {Number.isFinite(gap) ? (
              <Trans>No build is more than {percent} better.</Trans>
            ) : (
              !isRunning && <Trans>The search was stopped before it had a bound.</Trans>
            )}
          </>
        )}
        <div className="hint">{children}</div>
      </div>
    </div>
  );
}
