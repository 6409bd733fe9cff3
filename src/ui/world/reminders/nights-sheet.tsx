import { Trans, useLingui } from "@lingui/react/macro";
import { useState } from "react";
import { upcoming } from "#engine/world/reminders/occurrences.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { InputField } from "#ui/shared/components/fields.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { currentTime } from "#ui/shared/device/device-clock.ts";
import { formatMoment } from "../time/format.ts";
import { currentTiming, setReminder } from "./store.ts";

const DAYS_PREVIEWED = 7;
const NIGHTS_PREVIEWED = 3;

/** A time field holds `HH:MM`, or nothing while it is half filled. */
const minuteOfDay = (time: string) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5));

export function NightsSheet({ onClose }: { onClose(): void }) {
  const { t } = useLingui();
  const [from, setFrom] = useState("18:00");
  const [to, setTo] = useState("23:00");
  const rule = { kind: "nights", from: minuteOfDay(from), to: minuteOfDay(to) } as const;
  const now = currentTime();
  const nights = upcoming(rule, now, currentTiming(), DAYS_PREVIEWED)
    .slice(0, NIGHTS_PREVIEWED)
    .map(({ at }) => formatMoment(at, now))
    .join(" · ");
  return (
    <Sheet title={t`Every night between these hours`} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          setReminder(rule, true);
          onClose();
        }}
      >
        <p className="muted">
          <Trans>
            Be reminded of each night on Cetus that begins in these hours of your day. The same time
            twice means all day.
          </Trans>
        </p>
        <InputField
          type="time"
          required
          label={t({ context: "hours", message: "From" })}
          value={from}
          onChange={setFrom}
        />
        <InputField
          type="time"
          required
          label={t({ context: "hours", message: "To" })}
          value={to}
          onChange={setTo}
        />
        <p className="hint" role="status">
          {!from || !to
            ? t`Enter both times.`
            : nights
              ? t`Next: ${nights}`
              : t`No night begins in these hours this week.`}
        </p>
        <Button type="submit" look="primary">
          <Trans>Add reminder</Trans>
        </Button>
      </form>
    </Sheet>
  );
}
