import { t } from "@lingui/core/macro";
import { useLingui } from "@lingui/react";
import { useEffect, useState } from "react";
import { DAY, HOUR, MINUTE } from "#engine/shared/time.ts";

/** Without Intl, whose first use would delay Home. */
function describeAge(age: number): string {
  const [minutes, hours, days] = [MINUTE, HOUR, DAY].map((unit) => Math.floor(age / unit));
  if (days >= 2) return t`${days} days ago`;
  if (hours >= 1) return hours === 1 ? t`1 hour ago` : t`${hours} hours ago`;
  if (minutes >= 1) return minutes === 1 ? t`1 minute ago` : t`${minutes} minutes ago`;
  return t`just now`;
}

/** How long ago `since` was, such as "3 hours ago". It updates every minute. */
export function Age({ since }: { since: number }) {
  // Drawn again when the language changes.
  useLingui();
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE);
    return () => clearInterval(timer);
  }, []);

  return <time dateTime={new Date(since).toISOString()}>{describeAge(now - since)}</time>;
}
