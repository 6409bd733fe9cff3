import "./facts.css";
import type { ReactNode } from "react";

export type Fact = readonly [label: string, value: ReactNode];

interface FactsProps {
  facts: readonly Fact[];
  /** For another layout than one fact a line. */
  className?: string;
  labelClass?: "hint" | "eyebrow";
}

/** Labels and their values. One without a value is left out. */
export const Facts = ({ facts, className = "fact-list", labelClass }: FactsProps) => (
  <dl className={className}>
    {facts
      .filter(([, value]) => value || value === 0)
      .map(([label, value]) => (
        <div key={label}>
          <dt className={labelClass}>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
  </dl>
);
