import { Trans } from "@lingui/react/macro";
import { useSnapshot } from "valtio";
import { MINUTE } from "#engine/shared/time.ts";
import { Age } from "#ui/shared/components/age.tsx";
import { deviceClock } from "#ui/shared/device/device-clock.ts";
import { useNow } from "#ui/shared/device/ticks.ts";
import { formatMoment, formatTimeLeft } from "./format.ts";

const SOON = 5 * MINUTE;

/** Keeps its own timer, so that its parent does not render every second. */
export function Countdown({
  to,
  format = formatTimeLeft,
}: {
  to: number;
  format?: typeof formatTimeLeft;
}) {
  const left = to - useNow((now) => format(to - now));
  return (
    <time className="countdown" dateTime={new Date(to).toISOString()} data-soon={left < SOON}>
      {format(left)}
    </time>
  );
}

/** How long ago something happened in the game. */
export const Ago = ({ at }: { at: number }) => <Age since={at - useSnapshot(deviceClock).offset} />;

export const Updated = ({ at }: { at: number }) => (
  <Trans>
    Updated <Ago at={at} />
  </Trans>
);

/** A time in the device's zone. It follows a change of day or of time zone. */
export function Moment({ at }: { at: number }) {
  const now = useNow((time) => `${new Date(time).getDate()} ${new Date(time).getTimezoneOffset()}`);
  return <time dateTime={new Date(at).toISOString()}>{formatMoment(at, now)}</time>;
}
