import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import { useLingui } from "@lingui/react/macro";
import { CircleCheck, CircleDashed, CircleX } from "lucide-react";
import { useEffect } from "react";
import { useSnapshot } from "valtio";
import { readFeed } from "#db/caches/feeds.ts";
import { MINUTE } from "#engine/shared/time.ts";
import { alarmOf, CALENDAR_DAYS, calendarEvents } from "#engine/world/reminders/calendar.ts";
import { isWatch, MAX_REMINDERS } from "#engine/world/reminders/reminder.ts";
import { install, isIos } from "#ui/shared/device/install.ts";
import { useNow } from "#ui/shared/device/ticks.ts";
import { offline } from "#ui/shared/device/updates.ts";
import { useStored } from "#ui/shared/storage/reading.ts";
import { settings } from "#ui/shared/storage/settings.ts";
import type { PushState } from "#workers/background/push-sync.ts";
import { formatMoment } from "../time/format.ts";
import { type Permission, permission } from "./permission.ts";
import { push } from "./push.ts";
import { currentTiming, useReminders } from "./store.ts";

const ICONS = { yes: CircleCheck, partly: CircleDashed, no: CircleX };

type Verdict = [keyof typeof ICONS, MessageDescriptor];

const INSTALLING: Verdict = [
  "partly",
  msg`A message in the page, until the app has stored itself on this device.`,
];
const CHECKING: Verdict = ["partly", msg`Checking…`];
const ON_IOS: Verdict = [
  "no",
  msg`Not in a browser tab. Add Voidsmith to the home screen, and open it from there.`,
];
const ON_HTTP: Verdict = ["no", msg`Not available: browsers allow it only on HTTPS.`];

const WHEN_OPEN: Record<Permission, Verdict> = {
  granted: ["yes", msg`Works. A phone pauses the app when its screen goes off.`],
  default: ["partly", msg`A message in the page, until you allow notifications.`],
  denied: [
    "partly",
    msg`Only a message in the page. Notifications are blocked in this site's settings.`,
  ],
  unsupported: ["partly", msg`Only a message in the page. There are no notifications here.`],
};

const WHEN_CLOSED: Record<PushState, Verdict> = {
  on: ["yes", msg`Works, by push, whenever the device has a network.`],
  needsPermission: ["partly", msg`Will work once you allow notifications.`],
  noWorker: ["partly", msg`Will work once the app has stored itself on this device.`],
  noServer: ["no", msg`Not available: this site has no Voidsmith server. Use the calendar.`],
  unsupported: ["no", msg`Not available: this browser has no push. Use the calendar.`],
  unreachable: [
    "no",
    msg`No server can be reached now. If this site has one, it will get your changes later.`,
  ],
  serverFailed: ["no", msg`The server answered with an error. It will get your changes later.`],
  ended: [
    "no",
    msg`The push service has ended this device's subscription, and gives no new one. Use the calendar.`,
  ],
  pushRefused: [
    "no",
    msg`The push service refused the last push. Send a test, or use the calendar.`,
  ],
  noPushService: ["no", msg`This browser's push service cannot be reached. Use the calendar.`],
  refused: ["no", msg`The server does not accept this browser's push service. Use the calendar.`],
};

function whenClosed(state: PushState | undefined, count: number): Verdict {
  if (!isSecureContext) return ON_HTTP;
  if (state === "unsupported" && isIos() && !install.isInstalled) return ON_IOS;
  if (state === "on" && count > MAX_REMINDERS)
    return [
      "partly",
      msg`Only the oldest ${MAX_REMINDERS} of your ${count} reminders are pushed. Remove some.`,
    ];
  return state ? WHEN_CLOSED[state] : CHECKING;
}

/** Never "yes": the app knows what it exported, but not whether a calendar imported it. */
function useCalendarVerdict(): Verdict {
  const rules = useReminders().map(({ rule }) => rule);
  const saved = useStored(async () => (await readFeed("calendar")) ?? null);
  const now = useNow((time) => Math.floor(time / MINUTE));
  const timing = { ...currentTiming(), leadMinutes: useSnapshot(settings).reminderMinutes };
  const events = calendarEvents(rules, now, timing, () => "");
  if (events.length === 0)
    return ["no", msg`Nothing to add: only a reminder with a time can go in a calendar.`];
  if (!Array.isArray(saved))
    return [
      "partly",
      msg`Not added yet. It needs no network, and takes ${CALENDAR_DAYS} days at a time.`,
    ];
  const alarms = new Set(saved);
  const missing = events.find((event) => !alarms.has(alarmOf(event)));
  if (missing) {
    const moment = formatMoment(missing.start, now);
    return [
      "partly",
      msg`The file you saved lacks the reminder for ${moment}. Add to calendar again before then.`,
    ];
  }
  return [
    "partly",
    rules.some(isWatch)
      ? msg`Saved to a file, without your watches. It works once your calendar has imported it, and some use their own alarm time.`
      : msg`Saved to a file. It works once your calendar has imported it, and some use their own alarm time.`,
  ];
}

/** Which ways of reminding work on this device now. */
export function Delivery() {
  const { t } = useLingui();
  const { state } = useSnapshot(push);
  const { isReady } = useSnapshot(offline);
  // Rechecks the permission each second, since the player may change it in the browser's settings.
  useNow(permission);
  useEffect(() => {
    push.isShown = true;
  }, []);

  const ways: [string, Verdict][] = [
    [t`App open`, permission() === "granted" && !isReady ? INSTALLING : WHEN_OPEN[permission()]],
    [t`App closed`, whenClosed(state, useReminders().length)],
    [t`Calendar`, useCalendarVerdict()],
  ];
  return (
    <ul className="delivery" aria-label={t`What works on this device`}>
      {ways.map(([way, [works, reason]]) => {
        const Icon = ICONS[works];
        return (
          <li key={way} data-works={works}>
            <Icon aria-hidden size={18} />
            <p>
              <strong>{way}</strong> <span className="muted">{t(reason)}</span>
            </p>
          </li>
        );
      })}
    </ul>
  );
}
