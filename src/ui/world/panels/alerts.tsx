import { Trans } from "@lingui/react/macro";
import type { Alert } from "#engine/world/world-state.ts";
import { useNow } from "#ui/shared/device/ticks.ts";
import { Countdown } from "../time/countdown.tsx";
import { EntryList, Levels, MissionEntry, Rewards } from "./entries.tsx";
import { type PanelProps, SectionPanel, useSection } from "./section.tsx";

function AlertEntry({ alert }: { alert: Alert }) {
  const { activation, expiry, levels, rewards } = alert;
  const hasBegun = useNow((now) => now >= activation) >= activation;
  return (
    <MissionEntry
      mission={alert}
      tags={
        <span className="tag">
          <Levels levels={levels} />
        </span>
      }
      details={[<Rewards key="rewards" rewards={rewards} />]}
      end={
        hasBegun ? (
          <Countdown to={expiry} />
        ) : (
          <Trans>
            Begins in <Countdown to={activation} />
          </Trans>
        )
      }
    />
  );
}

export function AlertsPanel({ title }: PanelProps) {
  const section = useSection("alerts");
  return (
    <SectionPanel title={title} section={section} empty={<Trans>No alerts right now.</Trans>}>
      <EntryList>
        {section.entries.map((alert) => (
          <AlertEntry key={alert.id} alert={alert} />
        ))}
      </EntryList>
    </SectionPanel>
  );
}
