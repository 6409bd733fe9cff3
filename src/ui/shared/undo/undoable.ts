import { plural, t } from "@lingui/core/macro";
import { writeUndoably } from "#db/sync/undo.ts";
import type { Kind } from "#engine/sync/records.ts";
import { save } from "../storage/saving.ts";
import { showToast } from "../toasts.ts";
import { offerUndo, type Terms } from "./offer-undo.ts";

/** From this many records, the Undo toast stays until it is dismissed. */
const MANY_RECORDS = 3;

/**
 * Writes to these tables and offers an Undo, instead of asking first. `text` is the toast's
 * message, or a function of the write's result that returns undefined to offer no Undo.
 */
export const saveWithUndo = <Value>(
  kinds: readonly Kind[],
  write: () => Promise<Value>,
  text: string | ((value: Value) => string | undefined),
  offer: (text: string, undo: () => Promise<boolean>, terms: Terms) => void = offerUndo,
) =>
  save(async () => {
    const { value, count, undo } = await writeUndoably(kinds, write);
    const said = typeof text === "string" ? text : text(value);
    if (count === 0 || !said) return;
    async function run(): Promise<void> {
      const kept = await undo();
      if (kept === 0) return;
      showToast({
        text: plural(kept, {
          one: "# item was changed again since, and stays as it is.",
          other: "# items were changed again since, and stay as they are.",
        }),
      });
    }
    offer(said, () => save(run), { isLasting: count >= MANY_RECORDS });
  });

export const deleteWithUndo = (kind: Kind, name: string, remove: () => Promise<unknown>) =>
  saveWithUndo([kind], remove, t`Deleted “${name}”.`);
