import "./owning.css";
import { useLingui } from "@lingui/react/macro";
import { Check, Plus } from "lucide-react";
import type { ComponentProps } from "react";

interface OwnToggleProps extends Omit<ComponentProps<"button">, "onChange"> {
  isOwned: boolean;
  onChange(isOwned: boolean): void;
}

/** Whatever a tap marks as owned or not. It holds an `OwnMark`. */
export const OwnToggle = ({ isOwned, onChange, ...rest }: OwnToggleProps) => (
  // biome-ignore lint/a11y/useSemanticElements: only a button is guarded against double taps
  <button
    type="button"
    role="checkbox"
    aria-checked={isOwned}
    onClick={() => onChange(!isOwned)}
    {...rest}
  />
);

export const OwnMark = ({ isOwned }: { isOwned: boolean }) => (
  <span className="own-mark" data-owned={isOwned}>
    {isOwned ? <Check aria-hidden /> : <Plus aria-hidden />}
  </span>
);

/** The mark alone, at the end of a row. */
export function OwnCheck({ name, ...toggle }: OwnToggleProps & { name: string }) {
  const { t } = useLingui();
  return (
    <OwnToggle
      className="tick-target own-check"
      aria-label={t`I own this: ${name}`}
      title={toggle.isOwned ? t`I don't own this` : t`I own this`}
      {...toggle}
    >
      <OwnMark isOwned={toggle.isOwned} />
    </OwnToggle>
  );
}
