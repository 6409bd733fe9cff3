import { Trans, useLingui } from "@lingui/react/macro";
import { HOUR } from "#engine/shared/time.ts";
import { nextArbitrations } from "#engine/world/arbitrations.ts";
import { useWorldNames } from "#ui/game/data/world-names.ts";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { useNow } from "#ui/shared/device/ticks.ts";
import { useArbitrations } from "../feed/use-arbitrations.ts";
import { Countdown, Moment } from "../time/countdown.tsx";
import { EntryList, MissionEntry } from "./entries.tsx";
import type { PanelProps } from "./section.tsx";

const HOURS_LISTED = 24;

export function ArbitrationPanel({ title }: PanelProps) {
  const { t } = useLingui();
  const { nodeOf } = useWorldNames();
  const { schedule, problem } = useArbitrations();
  const now = useNow((time) => Math.floor(time / HOUR));
  const arbitrations = nextArbitrations(schedule, now, HOURS_LISTED);
  return (
    <Panel title={title}>
      {arbitrations.length === 0 &&
        (problem ? (
          <p className="muted">
            {problem === "corrupt"
              ? t`The schedule came, but could not be read or has run out.`
              : t`The schedule could not be downloaded. Once it has been, it works offline for months.`}
          </p>
        ) : (
          <div className="event-placeholder" />
        ))}
      <EntryList shown={3}>
        {arbitrations.map(({ start, end, nodeId }) => {
          const { type, ...place } = nodeOf(nodeId);
          return (
            <MissionEntry
              key={start}
              mission={{ ...place, type: type || t`Unknown mission` }}
              tags={start <= now && <span className="tag warn">{t`On now`}</span>}
              end={start <= now ? <Countdown to={end} /> : <Moment at={start} />}
            />
          );
        })}
      </EntryList>
      <p className="hint">
        <Trans>From browse.wf's schedule, which a game update can change.</Trans>
      </p>
    </Panel>
  );
}
