import { Trans, useLingui } from "@lingui/react/macro";
import { MOA_PARTS } from "#engine/model/catalogue/units.ts";
import { assembleMoa, parseMoa } from "#engine/model/items/moa.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { SelectField } from "#ui/shared/components/fields.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { useUnitEditor } from "../../common/unit-editor.ts";

export function MoaPartsPanel() {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const { roster } = catalogue;
  const { build, edit } = useUnitEditor();
  const choice = parseMoa(roster, build.unit.id);
  if (!choice) return null;
  const labels = {
    models: t({ message: "Model", context: "MOA" }),
    cores: t`Core`,
    gyros: t`Gyro`,
    brackets: t`Bracket`,
  };
  return (
    <Panel title={<Trans>Parts</Trans>}>
      <div className="field-columns">
        {MOA_PARTS.map((kind, index) => (
          <SelectField
            key={kind}
            label={labels[kind]}
            hint={
              kind === "brackets" &&
              roster.moa.brackets[choice[index]].polarities.length === 0 &&
              t`Its polarities are unknown.`
            }
            choices={roster.moa[kind].map(({ name }, value) => ({
              value,
              label: names.item(name),
            }))}
            value={choice[index]}
            onChange={(position) =>
              edit({
                ...build,
                unit: assembleMoa(roster, choice.with(index, position)) ?? build.unit,
              })
            }
          />
        ))}
      </div>
    </Panel>
  );
}
