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
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { useNow } from "#ui/shared/device/ticks.ts";
import { settings } from "#ui/shared/storage/settings.ts";
import { LeadNote } from "../reminders/lead-note.tsx";
import { Countdown, Moment } from "../time/countdown.tsx";
import { formatDigits } from "../time/format.ts";
import { useStretch } from "../time/use-stretch.ts";
import { NextChanges } from "./next-changes.tsx";

const CHANGES_LISTED = 10;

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

/** What a player should know before trusting a clock to the second. */
function Caveat({ cycle }: { cycle: CycleId }) {
  const { t } = useLingui();
  const text = isClassicCycle(cycle)
    ? t`A clock of 2020, which today's game no longer follows.`
    : cycle === "vallis"
      ? t`Sources differ on this clock by up to 20 seconds.`
      : cycle === "zariman" &&
        t`The times are certain, but sources differ on which faction is which.`;
  return text && <p className="hint">{text}</p>;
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
      {open && (
        <Sheet title={t(CYCLE_LABELS[open])} onClose={() => setOpen(undefined)}>
          <LeadNote />
          <Caveat cycle={open} />
          <NextChanges cycle={open} count={CHANGES_LISTED} />
        </Sheet>
      )}
    </section>
  );
}
