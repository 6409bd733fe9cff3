import { plural } from "@lingui/core/macro";
import { Trans, useLingui } from "@lingui/react/macro";
import { SelectField } from "../components/fields.tsx";

const MOST_FORMA = 10;

export const describeFormaBudget = (budget: number) =>
  plural(budget, { 0: "No new Forma", other: "At most # Forma" });

/** Null is no limit. */
export function FormaField({
  value,
  onChange,
}: {
  value: number | null;
  onChange(budget: number | null): void;
}) {
  const { t } = useLingui();
  const budgets = Array.from({ length: MOST_FORMA + 1 }, (_, budget) => ({
    value: budget,
    label: describeFormaBudget(budget),
  }));
  return (
    <SelectField<number | null>
      label={<Trans>Forma budget</Trans>}
      hint={<Trans>The build must fit the capacity</Trans>}
      choices={[{ value: null, label: t`No limit` }, ...budgets]}
      value={value}
      onChange={onChange}
    />
  );
}
