import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import { Trans, useLingui } from "@lingui/react/macro";
import { RotateCw } from "lucide-react";
import { useSnapshot } from "valtio";
import { isAhead, isStale } from "#engine/world/current.ts";
import type { FeedProblem } from "#net/sources.ts";
import { IconButton } from "#ui/shared/components/button.tsx";
import { Notice } from "#ui/shared/components/surfaces.tsx";
import { deviceClock } from "#ui/shared/device/device-clock.ts";
import { useNow } from "#ui/shared/device/ticks.ts";
import { feed, refreshFeed } from "../feed/feed.ts";
import { retryArbitrations } from "../feed/use-arbitrations.ts";
import { Updated } from "../time/countdown.tsx";

const PROBLEMS: Record<FeedProblem, MessageDescriptor> = {
  unreachable: msg`The world-state feed cannot be reached.`,
  timeout: msg`The world-state feed did not answer within 30 seconds.`,
  refused: msg`The world-state feed answered with an error.`,
  tooLarge: msg`The world-state feed's reply was over the limit of 5 MB.`,
  corrupt: msg`The world-state feed's reply could not be read.`,
};

/** Without our server's time, we cannot tell whether the feed or the device's clock is wrong. */
const DOUBTS = {
  stale: {
    checked: msg`The feed is behind the game, so new events may be missing. What has ended is left out.`,
    unchecked: msg`Either the feed is behind the game, or this device's clock is fast. What has ended by this clock is left out.`,
  },
  ahead: {
    checked: msg`The feed is dated in the future, so its times may be wrong.`,
    unchecked: msg`Either this device's clock is slow, or the feed is dated in the future. Countdowns may be too long.`,
  },
};

/** Uses the game's timestamp, not the time of the download, because a feed can keep serving an old state. */
export function FeedAge() {
  const { state, isLoading } = useSnapshot(feed);
  return (
    <p className="hint">
      {state ? (
        <Updated at={state.timestamp} />
      ) : isLoading ? (
        <Trans>Loading events…</Trans>
      ) : (
        <Trans>Clocks only</Trans>
      )}
    </p>
  );
}

export function RefreshButton() {
  const { t } = useLingui();
  const { isLoading } = useSnapshot(feed);
  function refresh(): void {
    void refreshFeed();
    retryArbitrations();
  }
  return (
    <IconButton
      icon={RotateCw}
      label={t`Refresh`}
      className="refresh"
      aria-busy={isLoading}
      onClick={refresh}
    />
  );
}

export function FeedNotice() {
  const { t } = useLingui();
  const { state, problem, triedAt } = useSnapshot(feed);
  const { isChecked } = useSnapshot(deviceClock);
  const doubtAt = (now: number) =>
    state && (isStale(state, now) ? "stale" : isAhead(state, now) && "ahead");
  const doubt = doubtAt(useNow(doubtAt));
  if (problem)
    return (
      <Notice>
        {t(PROBLEMS[problem])}{" "}
        {state
          ? t`This is the last copy, without what has ended since.`
          : t`The clocks and their reminders need no feed.`}
      </Notice>
    );
  if (!doubt || !triedAt) return null;
  return <Notice>{t(DOUBTS[doubt][isChecked ? "checked" : "unchecked"])}</Notice>;
}
