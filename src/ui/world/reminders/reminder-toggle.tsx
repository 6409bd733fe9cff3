import "./reminders.css";
import { Bell, BellRing } from "lucide-react";
import type { ReactNode } from "react";
import type { Rule } from "#engine/world/reminders/reminder.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { isSet, setReminder, useReminders } from "./store.ts";

interface ToggleProps {
  rule: Rule;
  children: ReactNode;
}

function useToggle(rule: Rule) {
  const isOn = isSet(rule, useReminders());
  return {
    icon: isOn ? BellRing : Bell,
    "aria-pressed": isOn,
    onClick: () => setReminder(rule, !isOn),
  };
}

export const ReminderButton = ({ rule, children }: ToggleProps) => (
  <Button className="reminder-button" {...useToggle(rule)}>
    {children}
  </Button>
);

/** A row of a `rows` list. Tapping anywhere on it toggles the reminder. */
export function ReminderRow({ rule, children }: ToggleProps) {
  const { icon: Icon, ...toggle } = useToggle(rule);
  return (
    <li>
      <button type="button" className="row" {...toggle}>
        {children}
        <span className="reminder-bell">
          <Icon aria-hidden size={18} />
        </span>
      </button>
    </li>
  );
}
