import { Trans, useLingui } from "@lingui/react/macro";
import { Trash2 } from "lucide-react";
import { useRef, useState } from "react";
import { addTask, changeTask, deleteTask } from "#db/player/checklist.ts";
import { cleanText, MAX_NAME_LENGTH } from "#engine/shared/text.ts";
import { REPEATS, type Task, tickOfTask } from "#engine/world/week/checklist.ts";
import { REPEAT_LABELS } from "#ui/game/labels/week.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { Segmented } from "#ui/shared/components/fields.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { TextForm } from "#ui/shared/components/text-form.tsx";
import { currentTime } from "#ui/shared/device/device-clock.ts";
import { save } from "#ui/shared/storage/saving.ts";
import { saveWithUndo } from "#ui/shared/undo/undoable.ts";
import { Moment } from "../time/countdown.tsx";

/** Changes a task of the player's own, or adds one. */
export function TaskSheet({ task, onClose }: { task?: Task; onClose(): void }) {
  const { t } = useLingui();
  const [repeat, setRepeat] = useState(task?.repeat ?? "weekly");
  const isSaving = useRef(false);
  const { until } = tickOfTask({ id: "", name: "", repeat }, currentTime());

  async function keep(name: string): Promise<void> {
    isSaving.current = true;
    const isSaved = await save(() =>
      task ? changeTask({ ...task, name, repeat }) : addTask({ name, repeat }),
    );
    isSaving.current = false;
    if (isSaved) onClose();
  }

  function submit(text: string): string | undefined {
    const name = text.trim();
    if (!cleanText(name)) return t`Give the task a name.`;
    if (name.length > MAX_NAME_LENGTH)
      return t`A task's name can have at most ${MAX_NAME_LENGTH} characters.`;
    if (!isSaving.current) void keep(name);
    return undefined;
  }

  function remove({ id, name }: Task): void {
    onClose();
    void saveWithUndo(["tasks", "ticks"], () => deleteTask(id), t`Deleted “${name}”.`);
  }

  return (
    <Sheet title={task ? t`My task` : t`Add a task`} onClose={onClose}>
      <Segmented
        label={t`How often`}
        choices={REPEATS.map((value) => ({ value, label: t(REPEAT_LABELS[value]) }))}
        value={repeat}
        onChange={setRepeat}
      />
      <p className="hint">
        {repeat === "once" ? (
          <Trans>Its tick stays until you delete the task.</Trans>
        ) : (
          <Trans>
            Its tick resets with the game, next at <Moment at={until} />.
          </Trans>
        )}
      </p>
      <TextForm
        label={t`What to do`}
        action={task ? t`Save` : t`Add`}
        initial={task?.name}
        onSubmit={submit}
      />
      {task && (
        <Button icon={Trash2} onClick={() => remove(task)}>
          <Trans>Delete</Trans>
        </Button>
      )}
    </Sheet>
  );
}
