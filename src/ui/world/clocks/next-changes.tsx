import { Trans, useLingui } from "@lingui/react/macro";
import { type CycleId, type CycleState, stretchesAfter } from "#engine/world/cycles.ts";
import { PHASE_LABELS, STATE_LOOKS, tintOf } from "#ui/game/labels/world.ts";
import { ReminderRow } from "../reminders/reminder-toggle.tsx";
import { Countdown, Moment } from "../time/countdown.tsx";
import { useStretch } from "../time/use-stretch.ts";

/** What a cycle does next, or when it next comes to `only`, each with its reminder. */
export function NextChanges({
  cycle,
  only,
  count,
}: {
  cycle: CycleId;
  only?: CycleState;
  count: number;
}) {
  const { t } = useLingui();
  const { now, dawn } = useStretch(cycle);
  return (
    <ul className="rows">
      {stretchesAfter({ cycle, state: only }, now, count, dawn).map(({ number, state, start }) => {
        const Icon = STATE_LOOKS[state].icon;
        return (
          <ReminderRow key={number} rule={{ kind: "change", cycle, state, at: start }}>
            <Icon aria-hidden size={20} className="tinted" style={tintOf(state)} />
            <span className="row-text">
              <strong>
                {!only && `${t(PHASE_LABELS[state])} · `}
                <Moment at={start} />
              </strong>
              <span className="hint">
                <Trans>
                  in <Countdown to={start} />
                </Trans>
              </span>
            </span>
          </ReminderRow>
        );
      })}
    </ul>
  );
}
