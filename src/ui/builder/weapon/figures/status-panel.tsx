import "./figures.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { type CritTier, critTiers } from "#engine/combat/figures/crit-tiers.ts";
import { statusReport } from "#engine/combat/figures/status-report.ts";
import { EditedMark, isEdited } from "#ui/game/builds/edited-mark.tsx";
import { useEditor } from "#ui/game/builds/weapon-editor.ts";
import { DamageIcon } from "#ui/game/figures/damage-icon.tsx";
import { formatDamage } from "#ui/game/labels/format-figure.ts";
import { STAT_LABELS } from "#ui/game/labels/stats.ts";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { TableHead } from "#ui/shared/components/table.tsx";
import { formatNumber, formatPercent } from "#ui/shared/i18n/format.ts";

/** The game's pop-up colours stop at red. */
const colourOf = (tier: number) => `var(--tier-${Math.min(tier, 3)})`;

function CritTiers({ tiers }: { tiers: readonly CritTier[] }) {
  const { t } = useLingui();
  const nameOf = (tier: number) =>
    [t`Not critical`, t`Yellow`, t`Orange`][tier] ?? t`Red, tier ${tier}`;
  return (
    <figure className="figure-group">
      <figcaption className="eyebrow">
        <Trans>Critical tiers of body hits</Trans>
      </figcaption>
      <div className="share-bar tall" aria-hidden>
        {tiers.map(({ tier, chance }) => (
          <i key={tier} style={{ flexGrow: chance * 1000, background: colourOf(tier) }} />
        ))}
      </div>
      <ul>
        {tiers.map(({ tier, chance, multiplier }) => (
          <li key={tier} className="tier">
            <i style={{ background: colourOf(tier) }} />
            <span className="figure-label">{nameOf(tier)}</span>
            <span className="hint">{formatNumber(multiplier)}×</span>
            <strong>{formatPercent(chance)}</strong>
          </li>
        ))}
      </ul>
    </figure>
  );
}

export function StatusPanel() {
  const { t } = useLingui();
  const { build } = useEditor();
  const { rows, damagePerSecond } = statusReport(build);
  return (
    <Panel
      title={<Trans>Status and criticals</Trans>}
      actions={<EditedMark when={isEdited(build)} />}
    >
      {rows.length === 0 ? (
        <p className="hint">
          <Trans>This attack causes no status effects.</Trans>
        </p>
      ) : (
        <table className="table">
          <TableHead columns={[t`Status`, t`Chance`, t`Per second`, t`DPS`]} />
          <tbody>
            {rows.map((row) => (
              <tr key={row.type}>
                <th scope="row">
                  <DamageIcon type={row.type} /> {t(STAT_LABELS[row.type])}
                </th>
                <td>{formatPercent(row.chance)}</td>
                <td>{formatNumber(row.perSecond)}</td>
                <td>{row.damagePerSecond > 0 ? formatDamage(row.damagePerSecond) : "–"}</td>
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row" colSpan={3}>
                <Trans>Damage over time</Trans>
              </th>
              <td>{formatDamage(damagePerSecond)}</td>
            </tr>
          </tfoot>
        </table>
      )}
      <p className="hint">
        <Trans>
          Chance is for each pellet or hit. Damage over time assumes that the target outlives every
          tick.
        </Trans>
      </p>
      <CritTiers tiers={critTiers(build)} />
    </Panel>
  );
}
