import { useLingui } from "@lingui/react/macro";
import { useSnapshot } from "valtio";
import { Notice } from "#ui/shared/components/surfaces.tsx";
import { deviceClock } from "#ui/shared/device/device-clock.ts";
import { formatTimeLeft } from "../time/format.ts";

export function ClockNotice() {
  const { t } = useLingui();
  const { offset, isChecked } = useSnapshot(deviceClock);
  if (offset === 0) return null;
  const error = formatTimeLeft(Math.round(Math.abs(offset) / 1000) * 1000);
  return (
    <Notice>
      {offset < 0
        ? t`This device's clock is ${error} fast.`
        : t`This device's clock is ${error} slow.`}{" "}
      {isChecked
        ? t`Clocks, countdowns and reminders follow the server's time instead.`
        : t`So it was when the server last answered, and clocks, countdowns and reminders allow for it.`}
    </Notice>
  );
}
