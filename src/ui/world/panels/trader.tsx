import { Plural, Trans } from "@lingui/react/macro";
import type { Trader } from "#engine/world/world-state.ts";
import { useWorldNames } from "#ui/game/data/world-names.ts";
import { useNow } from "#ui/shared/device/ticks.ts";
import { ReminderButton } from "../reminders/reminder-toggle.tsx";
import { Countdown, Moment } from "../time/countdown.tsx";
import { Entry, EntryList } from "./entries.tsx";
import { type PanelProps, SectionPanel, useSection } from "./section.tsx";

function Ware({ ware: { item, ducats, credits } }: { ware: Trader["inventory"][number] }) {
  const { name } = useWorldNames();
  return (
    <Entry
      title={name(item)}
      details={[<Plural key="credits" value={credits} one="# credit" other="# credits" />]}
      end={<Plural value={ducats} one="# ducat" other="# ducats" />}
    />
  );
}

function Visit({ trader: { node, activation, expiry, inventory } }: { trader: Trader }) {
  const { name } = useWorldNames();
  const isHere = useNow((now) => now >= activation) >= activation;
  return (
    <>
      <div>
        <p className="event-lead">
          {isHere ? (
            <Trans>
              Baro Ki'Teer leaves in <Countdown to={expiry} />
            </Trans>
          ) : (
            <Trans>
              Baro Ki'Teer arrives in <Countdown to={activation} />
            </Trans>
          )}
        </p>
        <p className="hint">
          {name(node)} · <Moment at={isHere ? expiry : activation} />
        </p>
      </div>
      {!isHere && (
        <ReminderButton rule={{ kind: "trader", at: activation }}>
          <Trans>Remind me when he arrives</Trans>
        </ReminderButton>
      )}
      {isHere && inventory.length === 0 && (
        <p className="muted">
          <Trans>His wares are not in this copy of the feed yet.</Trans>
        </p>
      )}
      <EntryList shown={6}>
        {inventory.map((ware) => (
          <Ware key={`${ware.item} ${ware.ducats} ${ware.credits}`} ware={ware} />
        ))}
      </EntryList>
    </>
  );
}

export function TraderPanel({ title }: PanelProps) {
  const section = useSection("trader");
  const trader = section.entries.at(0);
  return (
    <SectionPanel title={title} section={section}>
      {trader && <Visit trader={trader} />}
    </SectionPanel>
  );
}
