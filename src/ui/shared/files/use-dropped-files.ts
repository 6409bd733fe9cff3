import { useEffect, useEffectEvent, useState } from "react";
import { listening } from "../hooks/listening.ts";

/** Handles files dropped or pasted anywhere on the page. Returns true while one is dragged over it. */
export function useDroppedFiles(
  onFiles: (files: File[]) => void,
  onText?: (text: string) => void,
): boolean {
  const [isOver, setIsOver] = useState(false);
  const take = useEffectEvent((event: Event, data: DataTransfer | null) => {
    setIsOver(false);
    const text = data?.getData("text/plain");
    const isForField = event.target instanceof Element && event.target.matches("input, textarea");
    if (data?.files.length) {
      event.preventDefault();
      onFiles([...data.files]);
    } else if (text && !isForField) onText?.(text);
  });

  useEffect(() => {
    function hover(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setIsOver(true);
    }
    return listening((signal) => {
      addEventListener("dragover", hover, { signal });
      addEventListener("dragleave", (event) => event.relatedTarget || setIsOver(false), { signal });
      addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
      addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
    });
  }, []);

  return isOver;
}
