import { useLingui } from "@lingui/react/macro";
import { useEffect, useState } from "react";
import { DAY, HOUR, MINUTE } from "#engine/shared/time.ts";

/** How long ago `since` was, such as "3 hours ago". It updates every minute. */
export function Age({ since }: { since: number }) {
  const { t } = useLingui();
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE);
    return () => clearInterval(timer);
  }, []);

  const age = now - since;
  const [unit, length] =
    age < HOUR
      ? (["minute", MINUTE] as const)
      : age < 2 * DAY
        ? (["hour", HOUR] as const)
        : (["day", DAY] as const);
  const format = new Intl.RelativeTimeFormat(document.documentElement.lang);
  return (
    <time dateTime={new Date(since).toISOString()}>
      {age < MINUTE ? t`just now` : format.format(-Math.floor(age / length), unit)}
    </time>
  );
}
