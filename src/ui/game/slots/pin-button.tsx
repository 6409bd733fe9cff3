import "./slots.css";
import { useLingui } from "@lingui/react/macro";
import { Pin } from "lucide-react";
import { IconButton } from "#ui/shared/components/button.tsx";

/** Shows that something is the player's own choice. One tap hands it to Auto-fill. */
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
