import "./reminders.css";
import { Trans } from "@lingui/react/macro";
import { CalendarPlus, Repeat, Send } from "lucide-react";
import { useState, useTransition } from "react";
import { useWorldNames } from "#ui/game/data/world-names.ts";
import { SettingField } from "#ui/game/pickers/settings/setting-field.tsx";
import { Button } from "#ui/shared/components/button.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { Delivery } from "./delivery.tsx";
import { exportCalendar } from "./export-calendar.ts";
import { NightsSheet } from "./nights-sheet.tsx";
import { ReminderList } from "./reminder-list.tsx";
import { sendTest } from "./send-test.ts";

export function RemindersPanel({ title }: { title: string }) {
  const { name } = useWorldNames();
  const [isAdding, setAdding] = useState(false);
  const [isTesting, startTest] = useTransition();
  return (
    <Panel
      title={title}
      actions={
        <Button look="quiet" icon={Repeat} onClick={() => setAdding(true)}>
          <Trans>Every night</Trans>
        </Button>
      }
    >
      <ReminderList />
      <SettingField name="reminderMinutes" />
      <Delivery />
      <div className="cluster reminder-actions">
        <Button icon={Send} disabled={isTesting} onClick={() => startTest(sendTest)}>
          <Trans>Send a test</Trans>
        </Button>
        <Button icon={CalendarPlus} onClick={() => exportCalendar(name)}>
          <Trans>Add to calendar</Trans>
        </Button>
      </div>
      {isAdding && <NightsSheet onClose={() => setAdding(false)} />}
    </Panel>
  );
}
