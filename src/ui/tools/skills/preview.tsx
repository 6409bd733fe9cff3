import { Trans, useLingui } from "@lingui/react/macro";
import { useState } from "react";
import { casterOf } from "#engine/combat/frames/casting.ts";
import type { Ability } from "#engine/model/abilities/ability.ts";
import { type Caster, scaleAbility } from "#engine/model/abilities/scaling.ts";
import { MAX_POOL, newUnitBuild } from "#engine/model/builds/unit-build.ts";
import { ABILITY_FIGURES } from "#engine/model/builds/unit-goals.ts";
import type { Unit } from "#engine/model/catalogue/units.ts";
import { useAbilities } from "#ui/game/data/abilities.ts";
import { ScaledFigures } from "#ui/game/figures/scaled-figures.tsx";
import { ABILITY_TAG_LABELS, SCALE_LABELS } from "#ui/game/labels/abilities.ts";
import { SliderField } from "#ui/shared/components/fields.tsx";
import { NumberField } from "#ui/shared/components/number-field.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { formatPercent } from "#ui/shared/i18n/format.ts";

const BODILESS: Caster = { strength: 1, duration: 1, efficiency: 1, range: 1, health: 0, armor: 0 };
const SLIDER_TOPS = { strength: 4, duration: 4, efficiency: 1.9, range: 3 };

/** The frame's stats without mods, overridden by the preview's sliders. */
export function usePreviewCaster(unit: Unit | undefined) {
  const [tried, setTried] = useState<Partial<Caster>>({});
  return {
    caster: { ...(unit ? casterOf(newUnitBuild(unit)) : BODILESS), ...tried },
    onTry: (stat: keyof Caster, value: number) => setTried({ ...tried, [stat]: value }),
  };
}

interface PreviewProps extends ReturnType<typeof usePreviewCaster> {
  ability: Ability;
  isEdited: boolean;
}

export function Preview({ ability, isEdited, caster, onTry }: PreviewProps) {
  const { t } = useLingui();
  const { term } = useAbilities();
  const scaled = scaleAbility(ability, caster, { hasAugment: true });
  const figures = scaled.groups.flatMap((group) => group.figures.map(({ figure }) => figure));
  const pools = (["health", "armor"] as const).filter((pool) =>
    figures.some(({ scale, perArmor }) => scale === pool || (pool === "armor" && perArmor)),
  );
  const traits = [
    ...ability.tags.map((tag) => t(ABILITY_TAG_LABELS[tag])),
    ...(ability.oneHanded ? [t`One-handed`] : []),
  ];
  return (
    <Panel title={<Trans>Preview</Trans>}>
      <article className="ability" data-edited={isEdited}>
        <header>
          <h3>{term(ability.id)}</h3>
          {isEdited && <span className="tag edited">{t`edited by you`}</span>}
        </header>
        <p className="hint">{traits.join(" · ")}</p>
        <ScaledFigures ability={ability} scaled={scaled} />
      </article>
      <div className="skills-sliders">
        {ABILITY_FIGURES.map((stat) => (
          <SliderField
            key={stat}
            label={t(SCALE_LABELS[stat])}
            min={0.1}
            max={SLIDER_TOPS[stat]}
            step={0.05}
            value={caster[stat]}
            text={formatPercent(caster[stat])}
            onChange={(value) => onTry(stat, value)}
          />
        ))}
      </div>
      {pools.map((pool) => (
        <NumberField
          key={pool}
          label={t(SCALE_LABELS[pool])}
          min={0}
          max={MAX_POOL}
          decimals={0}
          value={caster[pool]}
          onChange={(value) => onTry(pool, value)}
        />
      ))}
    </Panel>
  );
}
