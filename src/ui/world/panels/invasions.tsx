import { Trans, useLingui } from "@lingui/react/macro";
import { Bell } from "lucide-react";
import { useState } from "react";
import { invasionRewards } from "#engine/world/invasions.ts";
import type { Invasion } from "#engine/world/world-state.ts";
import { useWorldNames } from "#ui/game/data/world-names.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { formatPercent } from "#ui/shared/i18n/format.ts";
import { ReminderRow } from "../reminders/reminder-toggle.tsx";
import { EntryList, Rewards } from "./entries.tsx";
import { type PanelProps, SectionPanel, useSection } from "./section.tsx";

function InvasionEntry({ invasion: { node, sides, progress } }: { invasion: Invasion }) {
  const { name } = useWorldNames();
  return (
    <li className="invasion">
      <span className="event-title">{name(node)}</span>
      <span className="hint">{formatPercent(progress)}</span>
      <span className="invasion-bar" data-faction={sides[1].faction}>
        <span data-faction={sides[0].faction} style={{ width: formatPercent(progress) }} />
      </span>
      {sides.map(({ faction, rewards }) => (
        <span key={faction} className="row-text hint">
          {name(faction)}
          <Rewards rewards={rewards} />
        </span>
      ))}
    </li>
  );
}

export function InvasionsPanel({ title }: PanelProps) {
  const { t } = useLingui();
  const { name } = useWorldNames();
  const section = useSection("invasions");
  const [isWatching, setWatching] = useState(false);
  return (
    <SectionPanel
      title={title}
      section={section}
      empty={<Trans>No invasions right now.</Trans>}
      actions={
        <Button look="quiet" icon={Bell} onClick={() => setWatching(true)}>
          <Trans>Watch a reward</Trans>
        </Button>
      }
    >
      <EntryList shown={5}>
        {section.entries.map((invasion) => (
          <InvasionEntry key={invasion.id} invasion={invasion} />
        ))}
      </EntryList>
      {isWatching && (
        <Sheet title={t`Watch a reward`} onClose={() => setWatching(false)}>
          <p className="hint">
            <Trans>Tap one to be told when a new invasion offers it.</Trans>
          </p>
          <ul className="rows">
            {invasionRewards(section.entries).map((reward) => (
              <ReminderRow key={reward} rule={{ kind: "invasion", reward }}>
                <span className="row-text">{name(reward)}</span>
              </ReminderRow>
            ))}
          </ul>
        </Sheet>
      )}
    </SectionPanel>
  );
}
