import { Trans, useLingui } from "@lingui/react/macro";
import { Fragment, useMemo } from "react";
import { type AxisId, classProfile } from "#engine/combat/figures/class-profile.ts";
import {
  type AttackFigures,
  goalFigures,
  weaponFiguresOf,
} from "#engine/combat/figures/weapon-figures.ts";
import { isDamageKnown } from "#engine/combat/hit/base-stats.ts";
import { newBuild } from "#engine/model/builds/weapon-build.ts";
import type { FireMode, Weapon } from "#engine/model/catalogue/types.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { DamageIcon } from "#ui/game/figures/damage-icon.tsx";
import { describeMode } from "#ui/game/labels/describe-effects.ts";
import { formatDamage, formatFigure } from "#ui/game/labels/format-figure.ts";
import { CATEGORY_LABELS } from "#ui/game/labels/game.ts";
import { STAT_LABELS } from "#ui/game/labels/stats.ts";
import { DOUBT_LABELS, FIGURE_LABELS, GOAL_LABELS, triggerLabel } from "#ui/game/labels/weapons.ts";
import { Facts } from "#ui/shared/components/facts.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { TableHead } from "#ui/shared/components/table.tsx";
import { formatNumber } from "#ui/shared/i18n/format.ts";
import type { ModeProps } from "./mode-props.ts";
import { Radar } from "./radar.tsx";

const FEWEST_AXES = 3;

const formatAxis = (id: AxisId, value: number) =>
  id === "damage" ? formatDamage(value) : formatFigure(id, value);

function ClassPanel({ weapon, mode, modeField }: ModeProps) {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const { among, peerCount, axes } = useMemo(
    () => classProfile(catalogue, weapon, mode),
    [catalogue, weapon, mode],
  );
  const group =
    among === "class" ? names.term(weapon.className) : t(CATEGORY_LABELS[weapon.category]);
  const labelled = axes.map((axis) => ({
    ...axis,
    label: axis.id === "damage" ? t`Damage` : t(FIGURE_LABELS[axis.id]),
  }));
  return (
    <Panel title={t`Against its class`}>
      {modeField}
      {axes.length < FEWEST_AXES ? (
        <p className="hint">
          <Trans>Too little is known of this mode or its class to compare them.</Trans>
        </p>
      ) : (
        <>
          <Radar axes={labelled} />
          <table className="table">
            <TableHead columns={["", t`This weapon`, t`Median`, t`Better than`]} />
            <tbody>
              {labelled.map(({ id, label, value, median, rank }) => (
                <tr key={id}>
                  <th scope="row">{label}</th>
                  <td>
                    <strong>{formatAxis(id, value)}</strong>
                  </td>
                  <td className="muted">{formatAxis(id, median)}</td>
                  <td>{formatNumber(100 * rank, 0)}%</td>
                </tr>
              ))}
            </tbody>
          </table>
          <p className="hint">
            <Trans>
              Unmodded, against {peerCount} others ({group}). The dashed line is their median, and
              the rim their best.
            </Trans>
          </p>
        </>
      )}
    </Panel>
  );
}

function Damage({ attack: { types, total } }: { attack: AttackFigures }) {
  const { t } = useLingui();
  return (
    <ul className="info-damage">
      {types.map(({ id, base }) => (
        <li key={id}>
          <DamageIcon type={id} /> {t(STAT_LABELS[id])} <strong>{formatDamage(base)}</strong>
        </li>
      ))}
      <li>
        {t`Total, with multishot`} <strong>{formatDamage(total.base)}</strong>
      </li>
    </ul>
  );
}

function ModePanel({ weapon, mode }: { weapon: Weapon; mode: FireMode }) {
  const { t } = useLingui();
  const { names } = useGame();
  const build = newBuild(weapon, mode);
  const isKnown = isDamageKnown(build);
  const { stats, attacks } = weaponFiguresOf(build, "arsenal");
  const goals = isKnown ? goalFigures(build) : [];
  return (
    <Panel
      title={describeMode(mode, names)}
      actions={<span className="tag">{t(triggerLabel(weapon, mode))}</span>}
    >
      {isKnown ? (
        attacks.map((attack, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two attacks can share a name
          <Fragment key={index}>
            {attacks.length > 1 && <h3 className="eyebrow">{names.term(attack.name)}</h3>}
            <Damage attack={attack} />
          </Fragment>
        ))
      ) : (
        <p className="hint">{t`This mode's damage is unknown.`}</p>
      )}
      <Facts
        facts={[
          ...stats.map(({ id, base }) => [t(FIGURE_LABELS[id]), formatFigure(id, base)] as const),
          ...goals.map(({ id, base }) => [t(GOAL_LABELS[id]), formatDamage(base)] as const),
        ]}
      />
      {isKnown && mode.doubt && <p className="hint">{t(DOUBT_LABELS[mode.doubt])}</p>}
    </Panel>
  );
}

export const DataTab = (props: ModeProps) => (
  <div className="info-columns">
    <ClassPanel {...props} />
    <div className="stack">
      {props.weapon.modes.map((mode) => (
        <ModePanel key={mode.id} weapon={props.weapon} mode={mode} />
      ))}
      <p className="hint">
        <Trans>
          Damage a shot, hit or second is averaged over criticals, in a typical fight. A heavy
          attack is at 12× combo.
        </Trans>
      </p>
    </div>
  </div>
);
