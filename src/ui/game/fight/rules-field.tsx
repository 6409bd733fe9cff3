import { Trans, useLingui } from "@lingui/react/macro";
import type { RuleSetId } from "#engine/model/enemies/target.ts";
import { type FieldProps, SelectField } from "#ui/shared/components/fields.tsx";

export function RulesField(props: Omit<FieldProps<RuleSetId>, "label">) {
  const { t } = useLingui();
  return (
    <SelectField
      label={<Trans>Rule set</Trans>}
      hint={<Trans>Classic has the enemies, statuses and melee combo of 2020.</Trans>}
      choices={[
        { value: "current", label: t`Current` },
        { value: "classic", label: t`Classic` },
      ]}
      {...props}
    />
  );
}
