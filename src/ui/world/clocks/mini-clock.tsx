import { ClockFace } from "./clock-face.tsx";
import "./clocks.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { useEffect, useState } from "react";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { calibrateSoon } from "../feed/polling.ts";
import { LeadNote } from "../reminders/lead-note.tsx";
import { ClockNotice } from "./clock-notice.tsx";
import { NextChanges } from "./next-changes.tsx";

const NIGHTS_LISTED = 5;

/** Earth and the Cambion Drift change with Cetus, so they have no face here. A phone shows only Cetus. */
export function MiniClock() {
  const { t } = useLingui();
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
        <ClockFace cycle="cetus" />
        <ClockFace cycle="vallis" />
        <ClockFace cycle="duviri" />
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
