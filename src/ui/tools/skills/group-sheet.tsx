import { useLingui } from "@lingui/react/macro";
import {
  ABILITY_LIMITS,
  DIRECTIVES,
  GROUP_KINDS,
  type Group,
  TARGETS,
} from "#engine/model/abilities/ability.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { DIRECTIVE_LABELS, GROUP_LABELS, TARGET_LABELS } from "#ui/game/labels/abilities.ts";
import { SelectField } from "#ui/shared/components/fields.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { OptionalChoice, OptionalText, type PartProps } from "./fields.tsx";

export function GroupSheet({ onClose, ...group }: PartProps<Group> & { onClose(): void }) {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const { part, onChange } = group;
  const weapons = catalogue.weapons.filter(({ category }) => category === "exalted");
  return (
    <Sheet title={t(GROUP_LABELS[part.kind])} onClose={onClose}>
      <SelectField
        label={t`Kind of group`}
        choices={GROUP_KINDS.map((value) => ({ value, label: t(GROUP_LABELS[value]) }))}
        value={part.kind}
        onChange={(kind) => onChange({ ...part, kind })}
      />
      {part.kind === "exaltedWeapon" && (
        <OptionalChoice
          {...group}
          name="weapon"
          label={t`Weapon`}
          none={t`The Warframe's own`}
          choices={weapons.map(({ name }) => ({ value: name, label: names.item(name) }))}
        />
      )}
      <OptionalChoice
        {...group}
        name="target"
        label={t`Acts on`}
        choices={TARGETS.map((value) => ({ value, label: t(TARGET_LABELS[value]) }))}
      />
      <OptionalChoice
        {...group}
        name="directive"
        label={t`Aiming needed`}
        none={t`Unknown`}
        choices={DIRECTIVES.map((value) => ({ value, label: t(DIRECTIVE_LABELS[value]) }))}
      />
      <OptionalText
        {...group}
        name="affectedBy"
        label={t`Takes the mods of`}
        hint={t`A class of weapon, such as Melee`}
      />
      <OptionalText
        {...group}
        name="description"
        label={t`Description`}
        maxLength={ABILITY_LIMITS.description}
      />
    </Sheet>
  );
}
