import "./clocks.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { Earth } from "lucide-react";
import { useEffect, useState } from "react";
import { useSnapshot } from "valtio";
import type { CycleId } from "#engine/world/cycles.ts";
import { CYCLE_LABELS, PHASE_LABELS, STATE_LOOKS, tintOf } from "#ui/game/labels/world.ts";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { settings } from "#ui/shared/storage/settings.ts";
import { calibrateSoon } from "../feed/polling.ts";
import { LeadNote } from "../reminders/lead-note.tsx";
import { Countdown } from "../time/countdown.tsx";
import { formatDigits } from "../time/format.ts";
import { useStretch } from "../time/use-stretch.ts";
import { ClockNotice } from "./clock-notice.tsx";
import { NextChanges } from "./next-changes.tsx";

const NIGHTS_LISTED = 5;

function Block({ cycle, isEarth }: { cycle: CycleId; isEarth?: boolean }) {
  const { t } = useLingui();
  const { state, phase, end } = useStretch(cycle);
  // A phone shows only icons, so Earth needs one that differs from the sun and moon of Cetus.
  const Icon = isEarth ? Earth : STATE_LOOKS[state].icon;
  return (
    <span className="mini-block" style={tintOf(state)}>
      <Icon aria-hidden className="tinted" />
      <span className="mini-name">
        {t(CYCLE_LABELS[cycle])} · {t(PHASE_LABELS[phase])}
      </span>
      <Countdown to={end} format={formatDigits} />
    </span>
  );
}

export function MiniClock() {
  const { t } = useLingui();
  const { rules } = useSnapshot(settings);
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  useEffect(calibrateSoon, []);
  return (
    <>
      <button
        type="button"
        className="mini-clock"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span className="visually-hidden">
          <Trans>World clocks</Trans>
        </span>
        <Block cycle="cetus" />
        <Block cycle="vallis" />
        <Block cycle="cambion" />
        <Block cycle={rules === "classic" ? "classicEarth" : "earth"} isEarth />
      </button>
      {isOpen && (
        <Sheet title={t`Next nights on Cetus`} shape="dropdown" onClose={close}>
          <ClockNotice />
          <NextChanges cycle="cetus" only="night" count={NIGHTS_LISTED} />
          <LeadNote />
          <Link to="/alerts" className="button" onClick={close}>
            <Trans>All clocks and reminders</Trans>
          </Link>
        </Sheet>
      )}
    </>
  );
}
