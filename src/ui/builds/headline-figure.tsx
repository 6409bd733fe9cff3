import { useLingui } from "@lingui/react/macro";
import { ChevronDown } from "lucide-react";
import { Change } from "../components/change.tsx";
import { type Choice, Select } from "../components/fields.tsx";

interface HeadlineFigureProps<Goal> {
  goals: readonly Choice<Goal>[];
  goal: Goal;
  onChange(goal: Goal): void;
  /** Undefined where the figure is unknown. */
  text: string | undefined;
  /** Since the last edit. */
  change: number;
}

/** The figure that a build is judged by. A tap on it chooses another. */
export function HeadlineFigure<Goal>({
  goals,
  goal,
  onChange,
  text,
  change,
}: HeadlineFigureProps<Goal>) {
  const { t } = useLingui();
  return (
    <div className="headline-figure">
      <Select aria-label={t`Figure to maximise`} choices={goals} value={goal} onChange={onChange} />
      <span className="eyebrow" aria-hidden>
        {goals.find(({ value }) => value === goal)?.label} <ChevronDown size={14} />
      </span>
      <p>
        <output>{text ?? t`Unknown`}</output>
        {change !== 0 && <Change value={change} />}
      </p>
    </div>
  );
}
