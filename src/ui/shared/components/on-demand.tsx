import { t } from "@lingui/core/macro";
import { type ComponentType, useEffect } from "react";
import { useBackCloses } from "../hooks/back-closes.ts";
import { useJob } from "../hooks/use-job.ts";
import { showError } from "../toasts.ts";
import { DownloadFailed } from "./load-states.tsx";

/** Stands for a sheet that is on its way, so that Back and Escape cancel it. */
function Opening({ onClose }: { onClose(): void }) {
  useBackCloses(onClose);
  useEffect(() => {
    const cancel = ({ key }: KeyboardEvent) => key === "Escape" && onClose();
    addEventListener("keydown", cancel);
    return () => removeEventListener("keydown", cancel);
  }, [onClose]);
  return null;
}

/**
 * A sheet or a tab whose code loads when it first opens. React's `lazy` would hold it back for
 * 300 ms, and a failed download would replace the whole page.
 */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  let Loaded: ComponentType<Props> | undefined;

  async function keep(): Promise<void> {
    Loaded = await load();
  }

  // biome-ignore lint/correctness/noComponentHookFactories: like `lazy`, it is called once, at the top of a module
  return function OnDemand(props: Props & { onClose?(): void }) {
    const { onClose } = props;
    const { status } = useJob([], Loaded ? undefined : keep, {
      onFailure() {
        if (!onClose) return;
        showError(
          t`It is not on this device yet, and the download did not work. Check your connection.`,
        );
        onClose();
      },
    });
    if (Loaded) return <Loaded {...props} />;
    if (onClose) return <Opening onClose={onClose} />;
    return status === "failed" && <DownloadFailed title={t`Loading this tab failed`} />;
  };
}
