/** Every Undo toast is shown through this file, and is withdrawn before it could undo a later edit. */
import { t } from "@lingui/core/macro";
import { dismissToast, showToast } from "../toasts.ts";

export interface Terms {
  /** Subscribes `withdraw` to the next change of the edited state, and returns the unsubscribe function. */
  until?(withdraw: () => void): () => void;
  isLasting?: boolean;
}

let withdrawLast: (() => void) | undefined;

/** Called on leaving a page too, since an offer applies only to the page that made it. */
export function withdrawUndo(): void {
  withdrawLast?.();
  withdrawLast = undefined;
}

/** For state in memory. For stored records use `saveWithUndo`, which skips those changed since. */
export function offerUndo(text: string, undo: () => void, { until, isLasting }: Terms = {}): void {
  withdrawUndo();
  showToast({ text, action: { label: t`Undo`, run: undo }, lasting: isLasting });
  const stop = until?.(withdrawUndo);
  withdrawLast = () => {
    dismissToast(text);
    stop?.();
  };
}
