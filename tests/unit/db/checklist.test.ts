import { describe, expect, test } from "vitest";
import {
  addTask,
  changeTask,
  deleteTask,
  readChecklist,
  writeTicks,
} from "#db/player/checklist.ts";
import { writeUndoably } from "#db/sync/undo.ts";
import { planImport } from "#engine/sync/import.ts";
import { mergeRecords, queueOf } from "#engine/sync/merge.ts";
import { keyOf, textOf } from "#engine/sync/records.ts";
import { tickOfTask } from "#engine/world/week/checklist.ts";
import { startEachTestEmpty } from "../helpers/devices.ts";

startEachTestEmpty();

test("a thing keeps one tick, however many weeks it is ticked", async () => {
  for (const until of [1, 2, 3]) await writeTicks([{ id: "sortie", until }], true);
  expect((await readChecklist()).ticks).toEqual([{ id: "sortie", until: 3 }]);
});

test("a task keeps its tick when renamed or brought back, and loses it with another period", async () => {
  const id = await addTask({ name: "Kahl", repeat: "weekly" });
  const task = { id, name: "Kahl's mission", repeat: "weekly" };
  await writeTicks([tickOfTask(task, 0)], true);
  await changeTask(task);
  const { undo } = await writeUndoably(["tasks", "ticks"], () => deleteTask(id));
  expect(await readChecklist()).toEqual({ ticks: [], tasks: [] });
  await undo();
  expect(await readChecklist()).toMatchObject({ ticks: [{}], tasks: [task] });
  await changeTask({ ...task, repeat: "daily" });
  expect((await readChecklist()).ticks).toEqual([]);
});

describe.each([
  [1, 2],
  [2, 1],
  [2, 2],
])("of a tick until %i here and one until %i elsewhere", (here, there) => {
  const record = (id, until) => [keyOf("ticks", id), textOf({ id, until })];
  const data = new Map([record("sortie", here), record("teshin", 5)]);
  const others = [record("sortie", there), record("darvo", 7)];
  const merged = new Map([record("sortie", 2), record("teshin", 5), record("darvo", 7)]);

  test("sync keeps the later and every other thing's, and asks nothing", () => {
    const records = others.map(([key, text], at) => ({ key, text, revision: at + 1 }));
    const { edits, versions, keptBoth } = mergeRecords({ data, synced: new Map() }, records);
    const after = new Map([...data, ...edits]);
    expect([after, keptBoth]).toEqual([merged, 0]);
    const waiting = queueOf({
      data: after,
      synced: new Map(versions.map((own) => [own.key, own])),
    });
    expect(waiting.some(({ key }) => key === keyOf("ticks", "sortie"))).toBe(here > there);
  });

  test("so does merging a backup", () => {
    expect(new Map([...data, ...planImport(data, new Map(others), "merge").edits])).toEqual(merged);
  });
});
