import { BreakdownLine } from "#ui/game/figures/figure-row.tsx";
import "./figures.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Fragment, useState } from "react";
import {
  type AttackFigures,
  type WeaponFigures,
  weaponFiguresOf,
} from "#engine/combat/figures/weapon-figures.ts";
import { isFigureEdited } from "#engine/combat/hit/base-stats.ts";
import type { View } from "#engine/combat/hit/setup.ts";
import type { StatFigureId } from "#engine/model/builds/weapon-goals.ts";
import { EditedMark } from "#ui/game/builds/edited-mark.tsx";
import { useEditor } from "#ui/game/builds/weapon-editor.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { DamageIcon } from "#ui/game/figures/damage-icon.tsx";
import { FigureRow } from "#ui/game/figures/figure-row.tsx";
import { formatDamage, formatFigure } from "#ui/game/labels/format-figure.ts";
import { STAT_LABELS } from "#ui/game/labels/stats.ts";
import { FIGURE_LABELS } from "#ui/game/labels/weapons.ts";
import { Segmented } from "#ui/shared/components/fields.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { Contributions, OtherBonuses } from "../../common/contributions.tsx";
import { DamageSteps } from "./breakdown.tsx";

function AttackDamage({ attack, isNamed }: { attack: AttackFigures; isNamed: boolean }) {
  const { name, types, total } = attack;
  const { t } = useLingui();
  const { names } = useGame();
  const { build } = useEditor();
  return (
    <div className="figure-group">
      <h3 className="eyebrow">{isNamed ? names.term(name) : t`Damage`}</h3>
      <div className="share-bar" aria-hidden>
        {types.map(({ id, value }) => (
          <i
            key={id}
            style={{ flexGrow: (value / (total.value || 1)) * 1000, background: `var(--${id})` }}
          />
        ))}
      </div>
      <ul>
        {[...types, total].map(({ id, base, value, breakdown }) => (
          <FigureRow
            key={id}
            label={id === "total" ? t`Total, with multishot` : t(STAT_LABELS[id])}
            mark={<EditedMark when={isFigureEdited(build, id)} />}
            icon={id !== "total" && <DamageIcon type={id} />}
            base={formatDamage(base)}
            value={formatDamage(value)}
          >
            <DamageSteps breakdown={breakdown} />
          </FigureRow>
        ))}
      </ul>
    </div>
  );
}

function Stats({ figures: { stats, headshotCritChance, others } }: { figures: WeaponFigures }) {
  const { t } = useLingui();
  const { build } = useEditor();
  const row = (
    id: StatFigureId,
    label: string,
    { base, value, sources }: Omit<WeaponFigures["stats"][number], "id">,
  ) => (
    <FigureRow
      label={label}
      mark={<EditedMark when={isFigureEdited(build, id)} />}
      base={formatFigure(id, base)}
      value={formatFigure(id, value)}
    >
      <div className="breakdown">
        <BreakdownLine label={t`Without mods`} value={formatFigure(id, base)} />
        <Contributions sources={sources} />
      </div>
    </FigureRow>
  );
  return (
    <>
      <ul>
        {stats.map(({ id, ...figure }) => (
          <Fragment key={id}>
            {row(id, t(FIGURE_LABELS[id]), figure)}
            {id === "critChance" &&
              headshotCritChance &&
              row(id, t`Critical chance, headshots`, headshotCritChance)}
          </Fragment>
        ))}
      </ul>
      <OtherBonuses bonuses={others} />
    </>
  );
}

export function StatsPanel() {
  const { t } = useLingui();
  const { build } = useEditor();
  const [view, setView] = useState<View>("arsenal");
  const figures = weaponFiguresOf(build, view);
  return (
    <Panel title={<Trans>Stats</Trans>}>
      <Segmented<View>
        label={t`Which figures`}
        choices={[
          { value: "arsenal", label: t`Arsenal` },
          { value: "dealt", label: t`Dealt` },
        ]}
        value={view}
        onChange={setView}
      />
      <p className="hint">
        {view === "arsenal" ? (
          <Trans>As the game's Arsenal shows them: no stacks, buffs or faction.</Trans>
        ) : (
          <Trans>
            In the fight, before criticals: with conditions and buffs, and each type rounded as the
            game deals it.
          </Trans>
        )}
      </p>
      <Stats figures={figures} />
      {figures.attacks.map((attack, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two attacks can share a name
        <AttackDamage key={index} attack={attack} isNamed={figures.attacks.length > 1} />
      ))}
    </Panel>
  );
}
