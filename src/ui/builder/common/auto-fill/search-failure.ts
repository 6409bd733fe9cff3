import { t } from "@lingui/core/macro";
import { showToast } from "#ui/shared/toasts.ts";

export const describeSearchFailure = () =>
  t`The search could not run. Reload the page and try again.`;

export const reportSearchFailure = () => showToast({ tone: "bad", text: describeSearchFailure() });
