import { t } from "@lingui/core/macro";
import { showError, showToast } from "../toasts.ts";

export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    showToast({ text: t`Copied.` });
  } catch {
    showError(t`The browser refused to copy. Select the text and copy it by hand.`);
  }
}
