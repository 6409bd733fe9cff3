import { useLingui } from "@lingui/react/macro";
import { X } from "lucide-react";
import { proxy, useSnapshot } from "valtio";
import { Button, IconButton } from "./button.tsx";

interface Toast {
  text: string;
  tone?: "bad";
  action?: { label: string; run(): void };
  /** It stays until it is dismissed. */
  lasting?: boolean;
}

const SHOWN_MILLISECONDS = 7000;

const shown = proxy({ toasts: [] as (Toast & { id: number })[] });
let lastId = 0;

function dismiss(id: number): void {
  shown.toasts = shown.toasts.filter((toast) => toast.id !== id);
}

export function dismissToast(text: string): void {
  shown.toasts = shown.toasts.filter((toast) => toast.text !== text);
}

/** A passing message replaces the one before it. */
export function showToast(toast: Toast): void {
  const id = ++lastId;
  shown.toasts = [
    ...shown.toasts.filter(({ lasting, text }) => lasting && text !== toast.text),
    { ...toast, id },
  ];
  if (!toast.lasting) setTimeout(() => dismiss(id), SHOWN_MILLISECONDS);
}

export function Toasts() {
  const { t } = useLingui();
  const { toasts } = useSnapshot(shown);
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
                dismiss(id);
                action.run();
              }}
            >
              {action.label}
            </Button>
          )}
          <IconButton icon={X} label={t`Dismiss`} onClick={() => dismiss(id)} />
        </div>
      ))}
    </div>
  );
}
