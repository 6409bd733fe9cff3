import "./list/week.css";
import { Trans } from "@lingui/react/macro";
import type { Weapon } from "#engine/model/catalogue/types.ts";
import { takesAdapter } from "#engine/model/items/modes.ts";
import { weekEnd } from "#engine/world/week/periods.ts";
import { adapterWeek } from "#engine/world/week/rotations.ts";
import { useNow } from "#ui/shared/device/ticks.ts";
import { useWorldState } from "../feed/feed.ts";
import { ReminderButton } from "../reminders/reminder-toggle.tsx";
import { Countdown, Moment } from "../time/countdown.tsx";
import { formatRoughly } from "../time/format.ts";

/** When the Circuit next offers the weapon's Incarnon Genesis, if it takes one. */
export function AdapterLine({ weapon }: { weapon: Weapon }) {
  const now = useNow(weekEnd);
  const state = useWorldState();
  const family = weapon.rivenFamily;
  const week = adapterWeek(family, now, state);
  const next = adapterWeek(family, weekEnd(now), state);
  if (!takesAdapter(weapon) || !week || !next) return null;
  const isOn = week.start <= now;
  return (
    <div className="adapter-line">
      <p className="row-text">
        <strong>
          {isOn ? (
            <Trans>Incarnon adapter on offer now</Trans>
          ) : (
            <Trans>
              Incarnon adapter in <Countdown to={week.start} format={formatRoughly} />
            </Trans>
          )}
        </strong>
        <span className="hint">
          {isOn ? (
            <Trans>
              Steel Path Circuit, until <Moment at={week.end} />
            </Trans>
          ) : (
            <Trans>
              Steel Path Circuit, from <Moment at={week.start} />
            </Trans>
          )}
        </span>
      </p>
      <ReminderButton rule={{ kind: "adapter", weapon: family, at: next.start }}>
        {isOn ? <Trans>Remind me next time</Trans> : <Trans>Remind me</Trans>}
      </ReminderButton>
    </div>
  );
}
