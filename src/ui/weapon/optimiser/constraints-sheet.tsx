import { Trans, useLingui } from "@lingui/react/macro";
import { toggled } from "#engine/lists.ts";
import { extrasOf } from "#engine/optimiser/weapon/variants.ts";
import { constraintsOf } from "#engine/optimiser/weapon/wishes.ts";
import { Chip } from "../../components/chip.tsx";
import { SelectField, SwitchField } from "../../components/fields.tsx";
import { Sheet } from "../../components/sheet.tsx";
import { PresetField } from "../../loadout/condition-fields.tsx";
import { FormaField } from "../../optimiser/forma-field.tsx";
import { useEditor } from "../editor/editor.ts";
import { ElementChips, MinimumFields, ModConstraints } from "./constraint-fields.tsx";
import { EXTRA_LABELS } from "./describe.ts";
import type { WishForm } from "./use-wishes.ts";

const TIME_LIMITS = [2, 10, 30, 120, 600];

export function ConstraintsSheet({ form, onClose }: { form: WishForm; onClose(): void }) {
  const { t } = useLingui();
  const { build, editScenario } = useEditor();
  const { constraints, extras, change, replace } = form;
  const [forma] = constraintsOf(constraints, "forma");
  const switchOf = (kind: "ownedOnly" | "noFactionMods") => {
    const [own] = constraintsOf(constraints, kind);
    return {
      value: Boolean(own),
      onChange: (isOn: boolean) => replace(own, isOn ? { kind } : undefined),
    };
  };

  return (
    <Sheet title={<Trans>Constraints</Trans>} shape="tall" onClose={onClose}>
      <SwitchField label={<Trans>Only my mods</Trans>} {...switchOf("ownedOnly")} />
      <SwitchField label={<Trans>No faction mods</Trans>} {...switchOf("noFactionMods")} />
      <FormaField
        value={forma?.budget ?? null}
        onChange={(budget) =>
          replace(forma, budget === null ? undefined : { kind: "forma", budget })
        }
      />
      {extrasOf(build).length > 0 && (
        <fieldset className="constraint-group">
          <legend className="eyebrow">
            <Trans>Also search</Trans>
          </legend>
          <div className="cluster">
            {extrasOf(build).map((extra) => (
              <Chip
                key={extra}
                isOn={extras.includes(extra)}
                onClick={() => change({ extras: toggled(extras, extra) })}
              >
                {t(EXTRA_LABELS[extra])}
              </Chip>
            ))}
          </div>
        </fieldset>
      )}
      <ModConstraints form={form} />
      <ElementChips form={form} kind="required" title={t`Required elements`} />
      <ElementChips form={form} kind="forbidden" title={t`Forbidden elements`} />
      <MinimumFields form={form} />
      <div className="constraint-group">
        <h3 className="eyebrow">
          <Trans>Conditions</Trans>
        </h3>
        <PresetField assumed={build.scenario} onChange={editScenario} />
      </div>
      <SelectField
        label={<Trans>Time limit</Trans>}
        choices={TIME_LIMITS.map((seconds) => ({ value: seconds, label: t`${seconds} s` }))}
        value={form.seconds}
        onChange={(seconds) => change({ seconds })}
      />
    </Sheet>
  );
}
