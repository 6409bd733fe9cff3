import { Trans, useLingui } from "@lingui/react/macro";
import { BellRing, Eye, Repeat, Trash2 } from "lucide-react";
import { useSnapshot } from "valtio";
import { deleteReminders } from "#db/player/reminders.ts";
import { MINUTE } from "#engine/shared/time.ts";
import { withNextTimes } from "#engine/world/reminders/occurrences.ts";
import { isWatch, MAX_REMINDERS, type Rule } from "#engine/world/reminders/reminder.ts";
import { useWorldNames } from "#ui/game/data/world-names.ts";
import { titleOf } from "#ui/game/labels/reminders.ts";
import { IconButton } from "#ui/shared/components/button.tsx";
import { RowText } from "#ui/shared/components/rows.tsx";
import { useNow } from "#ui/shared/device/ticks.ts";
import { saveWithUndo } from "#ui/shared/undo/undoable.ts";
import { useDawn } from "../feed/feed.ts";
import { Countdown, Moment } from "../time/countdown.tsx";
import { formatMinuteOfDay } from "../time/format.ts";
import { push } from "./push.ts";
import { currentTiming, useReminders } from "./store.ts";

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
  const isPushing = useSnapshot(push).state === "on";
  const unpushed = new Set(isPushing ? list.slice(MAX_REMINDERS).map(({ id }) => id) : []);
  const now = useNow((time) => Math.floor(time / MINUTE));
  const timing = { ...currentTiming(), dawn: useDawn() };

  function labelOf(rule: Rule): string {
    if (rule.kind !== "nights") return titleOf(rule, name);
    const [from, to] = [formatMinuteOfDay(rule.from), formatMinuteOfDay(rule.to)];
    return from === to ? t`Every night on Cetus` : t`Cetus nights, ${from} to ${to}`;
  }

  const remove = (rule: Rule) =>
    saveWithUndo(["reminders"], () => deleteReminders([rule]), t`Reminder removed.`);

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
            <RowText title={label}>
              <When rule={rule} at={at} />
              {unpushed.has(id) && ` · ${t`Only with the app open`}`}
            </RowText>
            <IconButton icon={Trash2} label={t`Remove ${label}`} onClick={() => remove(rule)} />
          </li>
        );
      })}
    </ul>
  );
}
