import { useLingui } from "@lingui/react/macro";
import { useSnapshot } from "valtio";
import { settings } from "#ui/shared/storage/settings.ts";

export function LeadNote() {
  const { t } = useLingui();
  const { reminderMinutes: minutes } = useSnapshot(settings);
  return (
    <p className="hint">
      {minutes === 0
        ? t`Tap one to be reminded as it begins.`
        : t`Tap one to be reminded ${minutes} min before.`}
    </p>
  );
}
