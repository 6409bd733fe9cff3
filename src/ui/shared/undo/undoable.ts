import { plural, t } from "@lingui/core/macro";
import { writeUndoably } from "#db/sync/undo.ts";
import type { Kind } from "#engine/sync/records.ts";
import { save } from "../storage/saving.ts";
import { showToast } from "../toasts.ts";
import { offerUndo } from "./offer-undo.ts";

/** Undoing so many by hand is real work, so the offer waits. */
const MANY_RECORDS = 3;

/**
 * Writes to these tables at once and offers to undo it, instead of asking first. `text` may depend
 * on the write's result, and is undefined where there is nothing worth undoing.
 */
export const saveWithUndo = <Value>(
  kinds: readonly Kind[],
  write: () => Promise<Value>,
  text: string | ((value: Value) => string | undefined),
  afterUndo?: () => void,
) =>
  save(async () => {
    const { value, count, undo } = await writeUndoably(kinds, write);
    const said = typeof text === "string" ? text : text(value);
    if (count === 0 || !said) return;
    async function run(): Promise<void> {
      const kept = await undo();
      afterUndo?.();
      if (kept === 0) return;
      showToast({
        text: plural(kept, {
          one: "# item was changed again since, and stays as it is.",
          other: "# items were changed again since, and stay as they are.",
        }),
      });
    }
    offerUndo(said, () => save(run), { isLasting: count >= MANY_RECORDS });
  });

export const deleteWithUndo = (kind: Kind, name: string, remove: () => Promise<unknown>) =>
  saveWithUndo([kind], remove, t`Deleted “${name}”.`);
