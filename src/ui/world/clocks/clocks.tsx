import "./clocks.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Bell } from "lucide-react";
import { useState } from "react";
import { useSnapshot } from "valtio";
import {
  CYCLE_IDS,
  type CycleId,
  isClassicCycle,
  progressOf,
  type Stretch,
  stretchAt,
} from "#engine/world/cycles.ts";
import { CYCLE_LABELS, PHASE_LABELS, STATE_LOOKS, tintOf } from "#ui/game/labels/world.ts";
import { useNow } from "#ui/shared/device/ticks.ts";
import { settings } from "#ui/shared/storage/settings.ts";
import { Countdown, Moment } from "../time/countdown.tsx";
import { formatDigits } from "../time/format.ts";
import { useStretch } from "../time/use-stretch.ts";
import { CycleSheet } from "./cycle-sheet.tsx";

function Progress({ stretch }: { stretch: Stretch }) {
  const percentAt = (time: number) => Math.round(100 * progressOf(stretch, time));
  return <span className="clock-progress" style={{ width: `${percentAt(useNow(percentAt))}%` }} />;
}

function ClockCard({ cycle, onOpen }: { cycle: CycleId; onOpen(): void }) {
  const { t } = useLingui();
  const stretch = useStretch(cycle);
  const { state, phase, end, dawn } = stretch;
  const Icon = STATE_LOOKS[state].icon;
  const next = t(PHASE_LABELS[stretchAt(cycle, end, dawn).state]);
  return (
    <button
      type="button"
      id={`clock-${cycle}`}
      className="clock-card"
      style={tintOf(state)}
      aria-haspopup="dialog"
      onClick={onOpen}
    >
      <span className="eyebrow">
        {t(CYCLE_LABELS[cycle])}
        <Bell aria-hidden size={14} />
      </span>
      <span className="clock-state tinted">
        <Icon aria-hidden size={18} />
        {t(PHASE_LABELS[phase])}
      </span>
      <Countdown to={end} format={formatDigits} />
      <span className="hint">
        <Trans>
          {next} at <Moment at={end} />
        </Trans>
      </span>
      <Progress stretch={stretch} />
    </button>
  );
}

export function Clocks() {
  const { t } = useLingui();
  const { rules } = useSnapshot(settings);
  const [open, setOpen] = useState<CycleId>();
  return (
    <section className="clocks" aria-label={t`World clocks`}>
      {CYCLE_IDS.filter((cycle) => rules === "classic" || !isClassicCycle(cycle)).map((cycle) => (
        <ClockCard key={cycle} cycle={cycle} onOpen={() => setOpen(cycle)} />
      ))}
      {open && <CycleSheet cycle={open} onClose={() => setOpen(undefined)} />}
    </section>
  );
}
