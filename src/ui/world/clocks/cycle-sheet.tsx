import { useLingui } from "@lingui/react/macro";
import { type CycleId, isClassicCycle } from "#engine/world/cycles.ts";
import { CYCLE_LABELS } from "#ui/game/labels/world.ts";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { LeadNote } from "../reminders/lead-note.tsx";
import { NextChanges } from "./next-changes.tsx";

const CHANGES_LISTED = 10;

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

export function CycleSheet({ cycle, onClose }: { cycle: CycleId; onClose(): void }) {
  const { t } = useLingui();
  return (
    <Sheet title={t(CYCLE_LABELS[cycle])} onClose={onClose}>
      <LeadNote />
      <Caveat cycle={cycle} />
      <NextChanges cycle={cycle} count={CHANGES_LISTED} />
    </Sheet>
  );
}
