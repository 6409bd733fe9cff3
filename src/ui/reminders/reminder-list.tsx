import { Trans, useLingui } from "@lingui/react/macro";
import { BellRing, Eye, Repeat, Trash2 } from "lucide-react";
import { withNextTimes } from "#engine/reminders/occurrences.ts";
import { isWatch, type Rule } from "#engine/reminders/reminder.ts";
import { MINUTE } from "#engine/world/time.ts";
import { IconButton } from "../components/button.tsx";
import { offerUndo } from "../shared/undo.ts";
import { Countdown, Moment } from "../world/countdown.tsx";
import { useDawn } from "../world/feed.ts";
import { formatMinuteOfDay } from "../world/format.ts";
import { useNow } from "../world/ticks.ts";
import { useWorldNames } from "../world/world-names.ts";
import { currentTiming, setReminder, useReminders } from "./store.ts";
import { titleOf } from "./wording.ts";

function When({ rule, at }: { rule: Rule; at?: number }) {
  if (isWatch(rule)) return <Trans>Whenever a new one appears</Trans>;
  if (at === undefined) return <Trans>No night begins in these hours this week.</Trans>;
  return (
    <>
      <Moment at={at} /> ·{" "}
      <Trans>
        in <Countdown to={at} />
      </Trans>
    </>
  );
}

export function ReminderList() {
  const { t } = useLingui();
  const { name } = useWorldNames();
  const list = useReminders();
  const now = useNow((time) => Math.floor(time / MINUTE));
  const timing = { ...currentTiming(), dawn: useDawn() };

  function labelOf(rule: Rule): string {
    if (rule.kind !== "nights") return titleOf(rule, name);
    const [from, to] = [formatMinuteOfDay(rule.from), formatMinuteOfDay(rule.to)];
    return from === to ? t`Every night on Cetus` : t`Cetus nights, ${from} to ${to}`;
  }

  function remove(rule: Rule): void {
    setReminder(rule, false);
    offerUndo(t`Reminder removed.`, () => setReminder(rule, true));
  }

  if (list.length === 0)
    return (
      <p className="muted">
        <Trans>None yet. Tap a clock, or a bell on this page.</Trans>
      </p>
    );
  return (
    <ul className="rows reminder-list">
      {withNextTimes(list, now, timing).map(({ id, rule, at }) => {
        const Icon = isWatch(rule) ? Eye : rule.kind === "nights" ? Repeat : BellRing;
        const label = labelOf(rule);
        return (
          <li key={id}>
            <Icon aria-hidden size={18} />
            <span className="row-text">
              <strong>{label}</strong>
              <span className="hint">
                <When rule={rule} at={at} />
              </span>
            </span>
            <IconButton icon={Trash2} label={t`Remove ${label}`} onClick={() => remove(rule)} />
          </li>
        );
      })}
    </ul>
  );
}
