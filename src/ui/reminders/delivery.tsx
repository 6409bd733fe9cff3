import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import { useLingui } from "@lingui/react/macro";
import { CircleCheck, CircleDashed, CircleX } from "lucide-react";
import { useEffect } from "react";
import { useSnapshot } from "valtio";
import { CALENDAR_DAYS } from "#engine/reminders/calendar.ts";
import type { PushState } from "#workers/push-sync.ts";
import { install, isIos } from "../pwa/install.ts";
import { offline } from "../pwa/updates.ts";
import { useNow } from "../world/ticks.ts";
import { type Permission, permission } from "./permission.ts";
import { push } from "./push.ts";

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
  noPushService: ["no", msg`This browser's push service cannot be reached. Use the calendar.`],
  refused: ["no", msg`The server does not accept this browser's push service. Use the calendar.`],
};

function whenClosed(state: PushState | undefined): Verdict {
  if (!isSecureContext) return ON_HTTP;
  if (state === "unsupported" && isIos() && !install.isInstalled) return ON_IOS;
  return state ? WHEN_CLOSED[state] : CHECKING;
}

/** Which ways of reminding work on this device now. */
export function Delivery() {
  const { t } = useLingui();
  const { state } = useSnapshot(push);
  const { isReady } = useSnapshot(offline);
  // The player may change it in the browser's own settings.
  useNow(permission);
  useEffect(() => {
    push.isShown = true;
  }, []);

  const ways: [string, Verdict][] = [
    [t`App open`, permission() === "granted" && !isReady ? INSTALLING : WHEN_OPEN[permission()]],
    [t`App closed`, whenClosed(state)],
    [
      t`Calendar`,
      [
        "yes",
        msg`Works with no network, ${CALENDAR_DAYS} days at a time. Some calendars use their own alarm time.`,
      ],
    ],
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
