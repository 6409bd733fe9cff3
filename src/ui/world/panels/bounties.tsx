import { Trans, useLingui } from "@lingui/react/macro";
import type { Bounty, BountyBoard } from "#engine/world/world-state.ts";
import { useWorldNames } from "#ui/game/data/world-names.ts";
import { formatNumber } from "#ui/shared/i18n/format.ts";
import { Countdown } from "../time/countdown.tsx";
import { useStretch } from "../time/use-stretch.ts";
import { Entry, Fold, Levels } from "./entries.tsx";
import { type PanelProps, SectionPanel, useSection } from "./section.tsx";

/** A board lasts from dawn to dawn, so its night bounty is either active or still to come. */
function Hours({ only }: Pick<Bounty, "only">) {
  const { state, end } = useStretch("cetus");
  if (only === "night")
    return state === "night" ? (
      <Trans>Only while it is night on Cetus: on now</Trans>
    ) : (
      <Trans>
        Only while it is night on Cetus: begins in <Countdown to={end} />
      </Trans>
    );
  return state === "day" ? (
    <Trans>
      Only while it is day on Cetus: ends in <Countdown to={end} />
    </Trans>
  ) : (
    <Trans>Only while it is day on Cetus: over until dawn</Trans>
  );
}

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
          details={[
            <Levels key="levels" levels={job.levels} />,
            job.only && <Hours key="hours" only={job.only} />,
            job.rewards.map(name).join(" · "),
          ]}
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
