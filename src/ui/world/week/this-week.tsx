import { Trans, useLingui } from "@lingui/react/macro";
import { ChevronDown, ListChecks, Plus } from "lucide-react";
import { useEffect, useState } from "react";
import {
  type Activity,
  progressOf,
  type Task,
  tickOfTask,
  ticksOf,
} from "#engine/world/week/checklist.ts";
import { dayEnd } from "#engine/world/week/periods.ts";
import { ACTIVITY_LABELS, REPEAT_LABELS } from "#ui/game/labels/week.ts";
import { Button, IconButton } from "#ui/shared/components/button.tsx";
import { onDemand } from "#ui/shared/components/on-demand.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { startPolling } from "../feed/polling.ts";
import { Updated } from "../time/countdown.tsx";
import { Fact } from "./list/fact.tsx";
import { TickRow } from "./list/tick-row.tsx";
import { useWeek } from "./list/use-week.ts";

const ActivitySheet = onDemand(
  async () => (await import("./details/activity-sheet.tsx")).ActivitySheet,
);
const RowsSheet = onDemand(async () => (await import("./rows-sheet.tsx")).RowsSheet);
const TaskSheet = onDemand(async () => (await import("./task-sheet.tsx")).TaskSheet);

/** How many open rows of each kind the short list has. */
const SHOWN = { activities: 5, tasks: 3 };

type Opened = { activity: Activity } | { task?: Task } | "rows";

/**
 * The ids of the rows that had nothing to do when the list opened or the day began. A tick moves no
 * row. A change of `periods` only brings rows back, since a late feed can cause it just after a tick.
 */
function useSettled(ids: string[], day: number, periods: string): string[] {
  const [held, setHeld] = useState({ ids, day, periods });
  if (held.day === day && held.periods === periods) return held.ids;
  const settled = held.day === day ? ids.filter((id) => held.ids.includes(id)) : ids;
  setHeld({ ids: settled, day, periods });
  return settled;
}

/** The list to tick. It shows its first rows, unless it `isWhole`. */
export function ThisWeek({ isWhole = false }: { isWhole?: boolean }) {
  const { t } = useLingui();
  const [opened, setOpened] = useState<Opened>();
  const [isExpanded, setExpanded] = useState(false);
  const week = useWeek(isWhole || (typeof opened === "object" && "activity" in opened));
  const { now, state, ticks, visit } = week;
  // A task that was just added shows, however many there are.
  const [oldTasks] = useState(() => week.tasks.map(({ id }) => id));
  useEffect(startPolling, []);

  const activities = week.listed.map((activity) => ({
    id: activity as string,
    name: t(ACTIVITY_LABELS[activity]),
    progress: progressOf(ticksOf(activity, now, state), ticks, now),
    opens: { activity },
  }));
  const tasks = week.tasks.map((task) => ({
    id: task.id,
    name: task.name,
    progress: progressOf([tickOfTask(task, now)], ticks, now),
    opens: { task },
  }));
  const rows = [...activities, ...tasks];
  const isBaroAway = visit.activation > now;
  const settled = useSettled(
    rows
      .filter(({ id, progress }) =>
        progress.ticks.length > 0 ? progress.open.length === 0 : id === "baro",
      )
      .map(({ id }) => id),
    dayEnd(now),
    `${isBaroAway} ${ticksOf("sortie", now, state)[0].until}`,
  );
  const isOpen = ({ id }: { id: string }) => !settled.includes(id);
  const first = [
    ...activities.filter(isOpen).slice(0, SHOWN.activities),
    ...tasks
      .filter(isOpen)
      .filter(({ id }, place) => place < SHOWN.tasks || !oldTasks.includes(id)),
  ];
  // On Home the further rows come below the first, so that those stay in place.
  const further = rows.filter((row) => isOpen(row) && !first.includes(row));
  const open = isWhole ? rows.filter(isOpen) : [...first, ...further];
  const shown = isWhole || isExpanded ? [...open, ...rows.filter((row) => !isOpen(row))] : first;
  const count = rows.length;
  const all = rows.filter(({ progress }) => progress.ticks.length > 0).length;
  const done = all - rows.filter(({ progress }) => progress.open.length > 0).length;
  const close = () => setOpened(undefined);

  return (
    <Panel
      title={isWhole ? t`To do` : t`This week`}
      actions={
        <div className="week-actions">
          {all > 0 && <span className="hint">{t`${done}/${all} done`}</span>}
          <IconButton icon={Plus} label={t`Add a task`} onClick={() => setOpened({})} />
          <IconButton icon={ListChecks} label={t`Choose rows`} onClick={() => setOpened("rows")} />
        </div>
      }
    >
      <div className="week">
        {shown.length === 0 && (
          <p className="muted">
            {count > 0 ? t`Nothing left to do until the next reset.` : t`No rows are chosen.`}
          </p>
        )}
        <ul className="rows">
          {shown.map(({ id, name, progress, opens }) => (
            <TickRow
              key={id}
              name={name}
              progress={progress}
              isFolded={settled.includes(id) && progress.ticks.length > 0}
              onOpen={() => setOpened(opens)}
            >
              {"task" in opens ? (
                t(REPEAT_LABELS[opens.task.repeat])
              ) : (
                <Fact activity={opens.activity} week={week} progress={progress} />
              )}
            </TickRow>
          ))}
        </ul>
        <footer>
          <span className="hint">
            {state ? <Updated at={state.timestamp} /> : <Trans>By the calendar alone</Trans>}
          </span>
          {!isWhole && count > first.length && (
            <Button
              look="quiet"
              icon={ChevronDown}
              aria-expanded={isExpanded}
              onClick={() => setExpanded(!isExpanded)}
            >
              {isExpanded ? <Trans>Show fewer</Trans> : <Trans>Show all {count}</Trans>}
            </Button>
          )}
        </footer>
      </div>
      {opened === "rows" ? (
        <RowsSheet listed={week.listed} onClose={close} />
      ) : opened && "activity" in opened ? (
        <ActivitySheet activity={opened.activity} week={week} onClose={close} />
      ) : (
        opened && <TaskSheet task={opened.task} onClose={close} />
      )}
    </Panel>
  );
}
