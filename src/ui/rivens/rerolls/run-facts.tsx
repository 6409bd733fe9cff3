import { useLingui } from "@lingui/react/macro";
import { History, Share2 } from "lucide-react";
import { useState } from "react";
import type { Run } from "#engine/rivens/rerolls/run.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { IconButton } from "#ui/shared/components/button.tsx";
import { Facts } from "#ui/shared/components/facts.tsx";
import { LinkSheet } from "#ui/shared/components/link-sheet.tsx";
import { formatNumber } from "#ui/shared/i18n/format.ts";
import { runPath } from "./run-codes.ts";

/** What the run has cost, and the ways to play it again. */
export function RunFacts({ run, onReplay }: { run: Run; onReplay(): void }) {
  const { t } = useLingui();
  const { rivens } = useGame().catalogue;
  const [isSharing, setSharing] = useState(false);

  return (
    <div className="run-facts">
      <Facts
        className="run-totals"
        labelClass="eyebrow"
        facts={[
          [t`Kuva spent`, formatNumber(run.kuvaSpent)],
          [t`Seed`, run.seed],
        ]}
      />
      <IconButton icon={History} label={t`Replay from the first card`} onClick={onReplay} />
      <IconButton icon={Share2} label={t`Share this run`} onClick={() => setSharing(true)} />
      {isSharing && <LinkSheet path={runPath(rivens, run)} onClose={() => setSharing(false)} />}
    </div>
  );
}
