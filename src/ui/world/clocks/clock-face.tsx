import "./clocks.css";
import { useLingui } from "@lingui/react/macro";
import type { CycleId } from "#engine/world/cycles.ts";
import { CYCLE_LABELS, PHASE_LABELS, STATE_LOOKS, tintOf } from "#ui/game/labels/world.ts";
import { Countdown } from "../time/countdown.tsx";
import { formatDigits } from "../time/format.ts";
import { useStretch } from "../time/use-stretch.ts";

/** A small clock: its place, its state, and how long that lasts. */
export function ClockFace({ cycle }: { cycle: CycleId }) {
  const { t } = useLingui();
  const { state, end } = useStretch(cycle);
  const Icon = STATE_LOOKS[state].icon;
  return (
    <span className="clock-face" style={tintOf(state)}>
      <span className="clock-place">{t(CYCLE_LABELS[cycle])}</span>
      <span className="clock-state tinted">
        <Icon aria-hidden />
        {t(PHASE_LABELS[state])}
      </span>
      <Countdown to={end} format={formatDigits} />
    </span>
  );
}
