/** An Undo undoes the act that it names and nothing later. Every offer of one is made here. */
import { t } from "@lingui/core/macro";
import { dismissToast, showToast } from "../toasts.ts";

interface Terms {
  /** For state in memory: calls `withdraw` when it changes again, and returns how to stop. */
  until?(withdraw: () => void): () => void;
  isLasting?: boolean;
}

let withdrawLast: (() => void) | undefined;

/** An offer is about the page that it was made on. */
export function withdrawUndo(): void {
  withdrawLast?.();
  withdrawLast = undefined;
}

/** For what is stored, use `saveWithUndo`, which spares records that have changed since. */
export function offerUndo(text: string, undo: () => void, { until, isLasting }: Terms = {}): void {
  withdrawUndo();
  showToast({ text, action: { label: t`Undo`, run: undo }, lasting: isLasting });
  const stop = until?.(withdrawUndo);
  withdrawLast = () => {
    dismissToast(text);
    stop?.();
  };
}
