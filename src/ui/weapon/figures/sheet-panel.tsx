import { Trans, useLingui } from "@lingui/react/macro";
import { Fragment, useState } from "react";
import { isFigureEdited } from "#engine/weapon/base-stats.ts";
import { type AttackFigures, type Sheet, sheetOf } from "#engine/weapon/figures.ts";
import type { View } from "#engine/weapon/setup.ts";
import type { StatFigureId } from "#engine/weapon/stat-figures.ts";
import { EditedMark } from "../../builder/edited-mark.tsx";
import { Segmented } from "../../components/fields.tsx";
import { Panel } from "../../components/surfaces.tsx";
import { formatDamage } from "../../game/format.ts";
import { STAT_LABELS } from "../../game/stat-labels.ts";
import { useGame } from "../../game/use-game.ts";
import { DamageIcon } from "../../icons/game-icon.tsx";
import { Contributions, OtherBonuses } from "../../loadout/contributions.tsx";
import { FigureRow } from "../../loadout/figure-row.tsx";
import { useEditor } from "../editor/editor.ts";
import { FIGURE_LABELS } from "../labels.ts";
import { DamageSteps } from "./breakdown.tsx";
import { formatFigure } from "./format-figure.ts";

function AttackDamage({
  attack: { name, types, total },
  isNamed,
}: {
  attack: AttackFigures;
  isNamed: boolean;
}) {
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

function StatRow({
  id,
  label,
  figure,
  isEdited,
}: {
  id: StatFigureId;
  label: string;
  figure: Omit<Sheet["stats"][number], "id">;
  isEdited: boolean;
}) {
  const { base, value, sources } = figure;
  return (
    <FigureRow
      label={label}
      mark={<EditedMark when={isEdited} />}
      base={formatFigure(id, base)}
      value={formatFigure(id, value)}
    >
      <div className="breakdown">
        <p className="breakdown-line">
          <Trans>Without mods</Trans> <strong>{formatFigure(id, base)}</strong>
        </p>
        <Contributions sources={sources} />
      </div>
    </FigureRow>
  );
}

function Stats({ sheet: { stats, headshotCritChance, others } }: { sheet: Sheet }) {
  const { t } = useLingui();
  const { build } = useEditor();
  return (
    <>
      <ul>
        {stats.map((figure) => {
          const { id } = figure;
          const row = { id, isEdited: isFigureEdited(build, id) };
          return (
            <Fragment key={id}>
              <StatRow {...row} label={t(FIGURE_LABELS[id])} figure={figure} />
              {id === "critChance" && headshotCritChance && (
                <StatRow
                  {...row}
                  label={t`Critical chance, headshots`}
                  figure={headshotCritChance}
                />
              )}
            </Fragment>
          );
        })}
      </ul>
      <OtherBonuses bonuses={others} />
    </>
  );
}

export function SheetPanel() {
  const { t } = useLingui();
  const { build } = useEditor();
  const [view, setView] = useState<View>("arsenal");
  const sheet = sheetOf(build, view);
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
      <Stats sheet={sheet} />
      {sheet.attacks.map((attack, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two attacks can share a name
        <AttackDamage key={index} attack={attack} isNamed={sheet.attacks.length > 1} />
      ))}
    </Panel>
  );
}
