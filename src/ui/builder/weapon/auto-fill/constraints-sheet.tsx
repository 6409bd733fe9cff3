import { Trans, useLingui } from "@lingui/react/macro";
import type { Constraints } from "#engine/model/builds/constraints.ts";
import { hostOf } from "#engine/model/builds/weapon-build.ts";
import { takesStaples } from "#engine/optimiser/weapon/staples.ts";
import { useEditor } from "#ui/game/builds/weapon-editor.ts";
import { SwitchField } from "#ui/shared/components/fields.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { FormaField } from "../../common/auto-fill/forma-field.tsx";
import { InventoryButton } from "../../mods/inventory-button.tsx";
import { AdapterField } from "../setup/incarnon-fields.tsx";
import { ElementChips, ExcludedMods, MinimumFields } from "./constraint-fields.tsx";

type Flag = {
  [Key in keyof Constraints]: Constraints[Key] extends boolean ? Key : never;
}[keyof Constraints];

export function ConstraintsSheet({ onClose }: { onClose(): void }) {
  const { t } = useLingui();
  const { build, constrain } = useEditor();
  const { constraints } = build;
  const flag = (name: Flag) => ({
    value: constraints[name],
    onChange: (isOn: boolean) => constrain({ [name]: isOn }),
  });

  return (
    <Sheet
      title={<Trans>Constraints</Trans>}
      shape="tall"
      footer={<InventoryButton host={hostOf(build)} />}
      onClose={onClose}
    >
      <FormaField
        value={constraints.formaBudget}
        onChange={(formaBudget) => constrain({ formaBudget })}
      />
      <AdapterField />
      <SwitchField
        label={<Trans>Only my mods</Trans>}
        value={!constraints.everyMod}
        onChange={(isOn) => constrain({ everyMod: !isOn })}
      />
      <SwitchField
        label={<Trans>No faction mods</Trans>}
        hint={<Trans>A fight with several factions never takes them.</Trans>}
        {...flag("noFactionMods")}
      />
      <SwitchField
        label={<Trans>Allow uncounted drawbacks</Trans>}
        hint={<Trans>Such as the accuracy that Heavy Caliber costs.</Trans>}
        {...flag("allowsDrawbacks")}
      />
      {takesStaples(build) && (
        <>
          <SwitchField
            label={<Trans>Require range</Trans>}
            hint={<Trans>Auto-fill keeps a slot for it.</Trans>}
            {...flag("requireRange")}
          />
          <SwitchField
            label={<Trans>Require combo duration</Trans>}
            hint={<Trans>Auto-fill keeps a slot for it.</Trans>}
            {...flag("requireCombo")}
          />
        </>
      )}
      <ExcludedMods />
      <ElementChips isRequired title={t`Required elements`} />
      <ElementChips isRequired={false} title={t`Forbidden elements`} />
      <MinimumFields />
    </Sheet>
  );
}
