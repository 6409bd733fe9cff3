import { useLingui } from "@lingui/react/macro";
import { Redo2, Undo2 } from "lucide-react";
import { useEffect } from "react";
import { useSnapshot } from "valtio";
import { IconButton } from "../components/button.tsx";
import type { History } from "./history.ts";

/** A text box keeps the shortcut for its own text. */
const isTyping = (target: EventTarget | null) =>
  target instanceof HTMLTextAreaElement ||
  (target instanceof HTMLInputElement && ["text", "search"].includes(target.type));

export function UndoButtons<Step extends object>({ history }: { history: History<Step> }) {
  const { t } = useLingui();
  const { steps, position } = useSnapshot(history.state);

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isTyping(event.target))
        return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) history.redo();
      else history.undo();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [history]);

  return (
    <>
      <IconButton
        data-repeats
        icon={Undo2}
        label={t`Undo`}
        disabled={position === 0}
        onClick={history.undo}
      />
      <IconButton
        data-repeats
        icon={Redo2}
        label={t`Redo`}
        disabled={position === steps.length - 1}
        onClick={history.redo}
      />
    </>
  );
}
