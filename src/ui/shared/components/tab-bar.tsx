import { Tabs } from "radix-ui";
import type { ReactNode } from "react";
import type { Choice } from "./fields.tsx";

interface TabBarProps<Value extends string> {
  label: string;
  choices: readonly Choice<Value>[];
  value: Value;
  onChange(value: NoInfer<Value>): void;
  /** The chosen tab's content. */
  children: ReactNode;
}

export function TabBar<Value extends string>({
  label,
  choices,
  value,
  onChange,
  children,
}: TabBarProps<Value>) {
  return (
    <Tabs.Root className="stack" value={value} onValueChange={(next) => onChange(next as Value)}>
      <Tabs.List className="tabs" aria-label={label}>
        {choices.map((choice) => (
          <Tabs.Trigger key={choice.value} value={choice.value}>
            {choice.label}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <Tabs.Content className="stack" value={value} tabIndex={-1}>
        {children}
      </Tabs.Content>
    </Tabs.Root>
  );
}
