import { useLingui } from "@lingui/react/macro";
import { X } from "lucide-react";
import { useSnapshot } from "valtio";
import { Button, IconButton } from "#ui/shared/components/button.tsx";
import { dismissToast, toastState } from "#ui/shared/toasts.ts";

export function ToastList() {
  const { t } = useLingui();
  const { toasts } = useSnapshot(toastState);
  return (
    <div className="toasts" aria-live="polite">
      {toasts.map(({ id, text, tone, action }) => (
        <div key={id} className="toast" data-tone={tone}>
          <p>{text}</p>
          {action && (
            <Button
              look="quiet"
              className="toast-action"
              onClick={() => {
                dismissToast(text);
                action.run();
              }}
            >
              {action.label}
            </Button>
          )}
          <IconButton icon={X} label={t`Dismiss`} onClick={() => dismissToast(text)} />
        </div>
      ))}
    </div>
  );
}
