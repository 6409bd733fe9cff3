/** The ticks, tasks and choice of rows, as every screen sees them. */
import { t } from "@lingui/core/macro";
import { proxy, ref } from "valtio";
import { readChecklist, writeTicks } from "#db/player/checklist.ts";
import { hasToldWhatTheyOwn, readPreset } from "#db/player/inventory.ts";
import { listOwnedItems } from "#db/player/items.ts";
import { WEEK_ROWS } from "#db/preferences/week-rows.ts";
import type { Progress } from "#engine/world/week/checklist.ts";
import { follow, watchStored } from "#ui/shared/storage/following.ts";
import { readOrSkip } from "#ui/shared/storage/reading.ts";
import { save } from "#ui/shared/storage/saving.ts";
import { saveWithUndo } from "#ui/shared/undo/undoable.ts";

const read = async () => ({
  ...(await readChecklist()),
  preset: await readPreset(),
  hasArsenal: (await hasToldWhatTheyOwn()) || (await listOwnedItems()).length > 0,
});

const EMPTY: Awaited<ReturnType<typeof read>> = {
  ticks: [],
  tasks: [],
  preset: undefined,
  hasArsenal: false,
};

export const checklist = proxy({ stored: ref(EMPTY) });

export const checklistLoaded = readOrSkip(
  () =>
    new Promise<void>((resolve) => {
      function show(stored: typeof EMPTY): void {
        checklist.stored = ref(stored);
        resolve();
      }
      watchStored(read, show, resolve);
    }),
);

export const { state: chosenRows, loaded: rowsLoaded, change: chooseRows } = follow(WEEK_ROWS);

/** Ticks what is open, or else unticks all. A slip on several at once would lose which were done, so it has an Undo. */
export function toggle({ ticks, open }: Progress): void {
  const isDone = open.length > 0;
  const write = () => writeTicks(isDone ? open : ticks, isDone);
  if (ticks.length === 1) void save(write);
  else void saveWithUndo(["ticks"], write, isDone ? t`All acts ticked.` : t`All acts unticked.`);
}
