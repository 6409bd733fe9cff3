import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { MOST_FORMA_BUDGET } from "#engine/model/builds/constraints.ts";
import type { FieldProps } from "#ui/shared/components/fields.tsx";
import { SelectField } from "#ui/shared/components/fields.tsx";

export const describeFormaBudget = (budget: number) =>
  plural(budget, { 0: "No new Forma", other: "At most # Forma" });

/** A chip's text, and how many more things its sheet holds. */
export const withCount = (text: string, count: number) => (count > 0 ? `${text} +${count}` : text);

function describeBudgetBriefly(budget: number | null): string {
  if (budget === null) return t`Any Forma`;
  return budget === 0 ? t`No Forma` : t`≤ ${budget} Forma`;
}

/** `others` counts the constraints besides the budget. */
export const describeBudgetChip = (budget: number | null, others: number) =>
  withCount(describeBudgetBriefly(budget), others);

/** Null is no limit. */
export function FormaField({ value, onChange }: Omit<FieldProps<number | null>, "label">) {
  const budgets = Array.from({ length: MOST_FORMA_BUDGET + 1 }, (_, budget) => ({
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
