import { createElement } from "react";
import { PANEL_CONTENTS } from "./panel-list.tsx";
import "./events.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { CalendarCheck, LayoutDashboard } from "lucide-react";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import { useSnapshot } from "valtio";
import { clamp } from "#engine/shared/numbers.ts";
import { soonestFirst } from "#engine/world/week/next-changes.ts";
import { panelsIn } from "#ui/game/labels/event-panels.ts";
import { IconButton } from "#ui/shared/components/button.tsx";
import { SwitchField } from "#ui/shared/components/fields.tsx";
import { currentTime } from "#ui/shared/device/device-clock.ts";
import { canKeepAwake, useWakeLock } from "#ui/shared/device/wake-lock.ts";
import { usePageTitle } from "#ui/shared/hooks/page-title.ts";
import { ClockNotice } from "../clocks/clock-notice.tsx";
import { Clocks } from "../clocks/clocks.tsx";
import { useWorldState } from "../feed/feed.ts";
import { startPolling } from "../feed/polling.ts";
import { changePreferences, preferences } from "../panels/preferences.ts";
import { ArrangeSheet } from "./arrange-sheet.tsx";
import { FeedAge, FeedNotice, RefreshButton } from "./feed-status.tsx";
import { useLinkedPanel } from "./use-linked-panel.ts";

const COLUMN_REM = 22;
const MAX_COLUMNS = 3;

/** Puts the panels into columns in turn. With CSS columns, a panel would jump when a filter changed its height. */
function Panels({ order, linked }: { order: readonly string[]; linked: string }) {
  const { t } = useLingui();
  const { hidden } = useSnapshot(preferences);
  const box = useRef<HTMLDivElement>(null);
  const [count, setCount] = useState(1);
  useLayoutEffect(() => {
    function measure(): void {
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      setCount(
        clamp(Math.floor((box.current?.clientWidth ?? 0) / (COLUMN_REM * rem)), 1, MAX_COLUMNS),
      );
    }
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);

  const shown = panelsIn(order).filter(({ id }) => id === linked || !hidden.includes(id));
  return (
    <div ref={box} className="event-columns">
      {[...Array(count).keys()].map((column) => (
        <div key={column} className="stack">
          {shown
            .filter((_, place) => place % count === column)
            .map(({ id, title }) => (
              <div key={id} id={id}>
                {createElement(PANEL_CONTENTS[id], { title: t(title) })}
              </div>
            ))}
        </div>
      ))}
    </div>
  );
}

function KeepAwake() {
  const { t } = useLingui();
  const { keepsAwake } = useSnapshot(preferences);
  const isRefused = useWakeLock(keepsAwake);
  if (!canKeepAwake) return null;
  return (
    <SwitchField
      label={<Trans>Keep the screen awake</Trans>}
      hint={isRefused && t`The device refused. It may be saving power.`}
      value={keepsAwake}
      onChange={(value) => changePreferences({ keepsAwake: value })}
    />
  );
}

/** The player's own order, or else the soonest to change first. That is settled once there is a feed, so no panel moves later. */
function useOrder(): readonly string[] {
  const { order } = useSnapshot(preferences, { sync: true });
  const state = useWorldState();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a newer state keeps the order
  const soonest = useMemo(() => soonestFirst(currentTime(), state), [!state]);
  return order.length > 0 ? order : soonest;
}

export function EventsPage() {
  const { t } = useLingui();
  const [isArranging, setArranging] = useState(false);
  const page = useRef<HTMLDivElement>(null);
  const linked = useLinkedPanel(page);
  const order = useOrder();
  usePageTitle(t`World`);
  useEffect(startPolling, []);
  return (
    <div ref={page} className="stack events">
      <header>
        <div>
          <h1>
            <Trans>World</Trans>
          </h1>
          <FeedAge />
        </div>
        <Link className="button quiet" to="/week" aria-label={t`This week`} title={t`This week`}>
          <CalendarCheck aria-hidden />
        </Link>
        <RefreshButton />
        <IconButton
          icon={LayoutDashboard}
          label={t`Arrange panels`}
          onClick={() => setArranging(true)}
        />
      </header>
      <ClockNotice />
      <Clocks />
      <FeedNotice />
      <Panels order={order} linked={linked} />
      <KeepAwake />
      <p className="hint">
        <Trans>
          Events come from Digital Extremes, by way of WFCD's warframestat.us. Times are in this
          device's time zone.
        </Trans>
      </p>
      {isArranging && <ArrangeSheet order={order} onClose={() => setArranging(false)} />}
    </div>
  );
}
