import "./facts.css";
import type { ReactNode } from "react";

export type Fact = readonly [label: string, value: ReactNode];

/** Labels and their values. One without a value is left out. */
export const Facts = ({ facts }: { facts: readonly Fact[] }) => (
  <dl className="fact-list">
    {facts
      .filter(([, value]) => value || value === 0)
      .map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
  </dl>
);
