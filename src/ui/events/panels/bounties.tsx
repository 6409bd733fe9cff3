import { useLingui } from "@lingui/react/macro";
import type { BountyBoard } from "#engine/world/world-state.ts";
import { formatNumber } from "../../game/format.ts";
import { Countdown } from "../../world/countdown.tsx";
import { useWorldNames } from "../../world/world-names.ts";
import { Entry, Fold, Levels } from "../entries.tsx";
import { type PanelProps, SectionPanel, useSection } from "../section.tsx";

function Board({ board: { syndicate, expiry, jobs } }: { board: BountyBoard }) {
  const { t } = useLingui();
  const { name } = useWorldNames();
  const pay = (amount: string) =>
    syndicate === "Entrati" ? t`${amount} Mother Tokens` : t`${amount} standing`;
  return (
    <Fold title={name(syndicate)} end={<Countdown to={expiry} />}>
      {jobs.map((job) => (
        <Entry
          key={`${job.name} ${job.levels}`}
          title={name(job.name)}
          details={[<Levels key="levels" levels={job.levels} />, job.rewards.map(name).join(" · ")]}
          end={pay(formatNumber(job.standing))}
        />
      ))}
    </Fold>
  );
}

export function BountiesPanel({ title }: PanelProps) {
  const section = useSection("bounties");
  return (
    <SectionPanel title={title} section={section}>
      {section.entries.map((board) => (
        <Board key={`${board.syndicate} ${board.expiry}`} board={board} />
      ))}
    </SectionPanel>
  );
}
