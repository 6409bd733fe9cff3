import { Trans, useLingui } from "@lingui/react/macro";
import { useSnapshot } from "valtio";
import { SETTING_CHOICES } from "#db/settings.ts";
import { SelectField } from "../components/fields.tsx";
import { Panel } from "../components/surfaces.tsx";
import { changeSettings, settings } from "../settings/settings.ts";

export function LeadField() {
  const { t } = useLingui();
  const { reminderMinutes } = useSnapshot(settings);
  return (
    <SelectField
      label={<Trans>Minutes in advance</Trans>}
      value={reminderMinutes}
      onChange={(value) => changeSettings({ reminderMinutes: value })}
      choices={SETTING_CHOICES.reminderMinutes
        .toSorted((a, b) => a - b)
        .map((minutes) => ({ value: minutes, label: t`${minutes} min` }))}
    />
  );
}

export const ReminderSettings = () => (
  <Panel title={<Trans>Reminders</Trans>}>
    <LeadField />
  </Panel>
);
