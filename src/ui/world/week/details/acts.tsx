import { useLingui } from "@lingui/react/macro";
import { progressOf, tickOfAct } from "#engine/world/week/checklist.ts";
import { useWorldNames } from "#ui/game/data/world-names.ts";
import { formatNumber } from "#ui/shared/i18n/format.ts";
import { TickRow } from "../list/tick-row.tsx";
import type { Week } from "../list/use-week.ts";

/** Nightwave's acts, each with its own tick. */
export function Acts({ week: { now, ticks, onNow } }: { week: Week }) {
  const { t } = useLingui();
  const { name } = useWorldNames();
  const kinds = { daily: t`Daily`, weekly: t`Weekly`, elite: t`Elite` };
  return (
    <ul className="rows">
      {onNow("nightwave").map((act) => (
        <TickRow
          key={act.id}
          name={name(act.title)}
          tags={
            <span className={act.kind === "elite" ? "tag warn" : "tag"}>{kinds[act.kind]}</span>
          }
          progress={progressOf([tickOfAct(act)], ticks, now)}
        >
          {act.description && name(act.description)}{" "}
          {act.standing && <span className="event-rewards">+{formatNumber(act.standing)}</span>}
        </TickRow>
      ))}
    </ul>
  );
}
