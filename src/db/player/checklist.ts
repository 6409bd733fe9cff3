/** This week's ticks and the player's own tasks. One record each, so that two devices' changes merge. */
import * as v from "valibot";
import { time } from "#engine/world/reminders/schemas.ts";
import { REPEATS, type Task, type Tick, taskTickId } from "#engine/world/week/checklist.ts";
import { database } from "../database.ts";
import { newId } from "../ids.ts";

export const TickSchema = v.object({ id: v.string(), until: time });

export const StoredTaskSchema = v.object({
  id: v.string(),
  name: v.string(),
  repeat: v.picklist(REPEATS),
  createdAt: time,
});

const ticks = database.table<Tick, string>("ticks");
const tasks = database.table<v.InferOutput<typeof StoredTaskSchema>, string>("tasks");

export const readChecklist = (): Promise<{ ticks: Tick[]; tasks: Task[] }> =>
  database.transaction("r", ticks, tasks, async () => ({
    ticks: await ticks.toArray(),
    tasks: await tasks.toCollection().sortBy("createdAt"),
  }));

export const writeTicks = (changed: readonly Tick[], isDone: boolean): Promise<unknown> =>
  isDone ? ticks.bulkPut(changed) : ticks.bulkDelete(changed.map(({ id }) => id));

export const addTask = (task: Omit<Task, "id">) =>
  tasks.add({ ...task, id: newId(), createdAt: Date.now() });

/** A tick belongs to its period, so it goes when the task gets another. */
export const changeTask = ({ id, name, repeat }: Task) =>
  database.transaction("rw", ticks, tasks, async () => {
    const old = await tasks.get(id);
    if (old?.repeat !== repeat) await ticks.delete(taskTickId(id));
    await tasks.put({ id, name, repeat, createdAt: old?.createdAt ?? Date.now() });
  });

export const deleteTask = (id: string) =>
  database.transaction("rw", ticks, tasks, () =>
    Promise.all([tasks.delete(id), ticks.delete(taskTickId(id))]),
  );
