import { Trans, useLingui } from "@lingui/react/macro";
import { useSnapshot } from "valtio";
import { REMINDER_MINUTES } from "#db/local/setting-choices.ts";
import { SelectField } from "#ui/shared/components/fields.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { changeSettings, settings } from "#ui/shared/storage/settings.ts";

export function LeadField() {
  const { t } = useLingui();
  const { reminderMinutes } = useSnapshot(settings);
  return (
    <SelectField
      label={<Trans>Minutes in advance</Trans>}
      value={reminderMinutes}
      onChange={(value) => changeSettings({ reminderMinutes: value })}
      choices={REMINDER_MINUTES.map((minutes) => ({ value: minutes, label: t`${minutes} min` }))}
    />
  );
}

export const ReminderSettings = () => (
  <Panel title={<Trans>Reminders</Trans>}>
    <LeadField />
  </Panel>
);
