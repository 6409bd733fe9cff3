import { t } from "@lingui/core/macro";
import type { ComponentType } from "react";
import { useJob } from "../hooks/use-job.ts";
import { showError } from "../toasts.ts";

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
    useJob([], Loaded ? undefined : keep, {
      onFailure() {
        showError(
          t`It is not on this device yet, and the download did not work. Check your connection.`,
        );
        props.onClose?.();
      },
    });
    return Loaded ? <Loaded {...props} /> : null;
  };
}
