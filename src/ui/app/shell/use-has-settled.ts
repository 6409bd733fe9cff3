import { useRouterState } from "@tanstack/react-router";
import { useEffect, useState } from "react";
import { useSnapshot } from "valtio";
import { loading } from "#ui/shared/components/load-states.tsx";

const LONGEST_WAIT_MILLISECONDS = 2000;

/** True from the first idle moment after the page has loaded. Optional work waits for it. */
export function useHasSettled(): boolean {
  const isRouting = useRouterState({ select: ({ status }) => status === "pending" });
  const isLoading = useSnapshot(loading).marks > 0 || isRouting;
  const [hasSettled, setSettled] = useState(false);
  useEffect(() => {
    if (isLoading || hasSettled) return;
    const settle = () => loading.marks === 0 && setSettled(true);
    // Safari has no idle callback.
    if (typeof requestIdleCallback === "undefined") setTimeout(settle);
    else requestIdleCallback(settle, { timeout: LONGEST_WAIT_MILLISECONDS });
  }, [isLoading, hasSettled]);
  return hasSettled;
}
