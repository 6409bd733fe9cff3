import { useLingui } from "@lingui/react/macro";
import { useEffect, useState } from "react";
import { showToast } from "#ui/shared/toasts.ts";

/** One cancellable job at a time. Starting another, or leaving the page, cancels it. */
export function useBuildSearch() {
  const { t } = useLingui();
  const [running, setRunning] = useState<AbortController>();
  useEffect(() => () => running?.abort(), [running]);

  async function start(job: (controller: AbortController) => Promise<void>): Promise<void> {
    const controller = new AbortController();
    setRunning(controller);
    try {
      await job(controller);
    } catch {
      if (!controller.signal.aborted)
        showToast({
          tone: "bad",
          text: t`The search could not run. Reload the page and try again.`,
        });
    } finally {
      // A worker's progress travels apart from its result, and may still be on its way.
      controller.abort();
      setRunning((current) => (current === controller ? undefined : current));
    }
  }

  return { isRunning: Boolean(running), start, cancel: () => running?.abort() };
}
