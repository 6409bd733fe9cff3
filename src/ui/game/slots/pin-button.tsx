import "./slots.css";
import { useLingui } from "@lingui/react/macro";
import { Pin } from "lucide-react";
import { IconButton } from "#ui/shared/components/button.tsx";

/** Marks a pinned choice. A tap unpins it, so that Auto-fill may change it. */
export function PinButton({ name, onFree }: { name: string; onFree(): void }) {
  const { t } = useLingui();
  return (
    <IconButton
      icon={Pin}
      className="pin"
      label={t`Pinned: ${name}. Tap to free it.`}
      onClick={onFree}
    />
  );
}
