import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { ABILITY_LIMITS, ABILITY_TAGS, type Ability } from "#engine/model/abilities/ability.ts";
import type { Caster } from "#engine/model/abilities/scaling.ts";
import { withOptional } from "#engine/shared/records.ts";
import { useAbilities } from "#ui/game/data/abilities.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { ABILITY_TAG_LABELS, COST_LABELS } from "#ui/game/labels/abilities.ts";
import { SelectField, SwitchField } from "#ui/shared/components/fields.tsx";
import { NumberField } from "#ui/shared/components/number-field.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { OptionalNumber, type PartProps, Toggles } from "./fields.tsx";
import { GroupList } from "./group-list.tsx";

function AugmentPanel({
  part: ability,
  caster,
  onChange,
}: PartProps<Ability> & { caster: Caster }) {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const { augment } = ability;
  const augments = catalogue.mods.filter((mod) => mod.augments);
  const own = augments.filter((mod) => mod.augments === ability.id);
  const choices = (own.length > 0 ? own : augments).map((mod) => ({
    value: mod.name,
    label: names.mod(mod),
  }));
  if (augment && !choices.some(({ value }) => value === augment.mod))
    choices.push({ value: augment.mod, label: augment.mod });
  const set = (next: Ability["augment"], gesture?: string) =>
    onChange(withOptional(ability, "augment", next), gesture && `augment ${gesture}`);
  return (
    <Panel title={<Trans>Augment</Trans>}>
      <div className="field-columns">
        <SelectField<string | undefined>
          label={t`Mod`}
          hint={t`What you enter here counts while it is equipped.`}
          choices={[{ value: undefined, label: t`None` }, ...choices]}
          value={augment?.mod}
          onChange={(mod) => set(mod ? { groups: [], ...augment, mod } : undefined)}
        />
        {augment && (
          <OptionalNumber
            part={augment}
            name="cost"
            label={t`Cost with it`}
            min={0}
            onChange={set}
          />
        )}
      </div>
      {augment && (
        <GroupList
          part={augment.groups}
          caster={caster}
          onChange={(groups, gesture) => set({ ...augment, groups }, gesture)}
        />
      )}
    </Panel>
  );
}

interface AbilityFormProps {
  ability: Ability;
  caster: Caster;
  actions: ReactNode;
  onChange(ability: Ability, gesture?: string): void;
}

export function AbilityForm({ ability, caster, actions, onChange }: AbilityFormProps) {
  const { t } = useLingui();
  const { term, description } = useAbilities();
  return (
    <div className="stack">
      <Panel title={term(ability.id)} actions={actions}>
        <p className="hint">{description(ability.id)}</p>
        <div className="field-columns">
          <NumberField
            label={t(COST_LABELS.cost)}
            value={ability.cost}
            min={0}
            max={ABILITY_LIMITS.value}
            decimals={4}
            onChange={(cost) => onChange({ ...ability, cost }, "cost")}
          />
          {(["drain", "costPerUse"] as const).map((name) => (
            <OptionalNumber
              key={name}
              part={ability}
              name={name}
              label={t(COST_LABELS[name])}
              min={0}
              onChange={onChange}
            />
          ))}
          <SwitchField
            label={t`Paid in shield`}
            value={ability.resource === "shield"}
            onChange={(isOn) =>
              onChange(withOptional(ability, "resource", isOn ? "shield" : undefined))
            }
          />
          <SwitchField
            label={t`One-handed`}
            value={ability.oneHanded ?? false}
            onChange={(isOn) => onChange(withOptional(ability, "oneHanded", isOn || undefined))}
          />
        </div>
        <Toggles
          label={t`Kinds`}
          choices={ABILITY_TAGS.map((value) => ({ value, label: t(ABILITY_TAG_LABELS[value]) }))}
          values={ability.tags}
          onChange={(tags) => onChange({ ...ability, tags })}
        />
      </Panel>
      <Panel title={<Trans>Figures</Trans>}>
        <GroupList
          part={ability.groups}
          caster={caster}
          onChange={(groups, gesture) => onChange({ ...ability, groups }, gesture)}
        />
      </Panel>
      <AugmentPanel part={ability} caster={caster} onChange={onChange} />
    </div>
  );
}
