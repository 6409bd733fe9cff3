import { useLingui } from "@lingui/react/macro";
import { LAYERS } from "#engine/combat/rules/common/rule-set.ts";
import { targetFigures } from "#engine/combat/rules/target-figures.ts";
import type { Weakness } from "#engine/combat/rules/weaknesses.ts";
import {
  aimedPart,
  type RuleSetId,
  type Target,
  uncountedDefences,
} from "#engine/model/enemies/target.ts";
import { Notice } from "#ui/shared/components/surfaces.tsx";
import { formatNumber } from "#ui/shared/i18n/format.ts";
import { DamageIcon } from "../figures/damage-icon.tsx";
import { LAYER_LABELS, UNCOUNTED_DEFENCE_LABELS } from "../labels/enemies.ts";
import { STAT_LABELS } from "../labels/stats.ts";

function Weaknesses({ label, list }: { label: string; list: readonly Weakness[] }) {
  const { t } = useLingui();
  if (list.length === 0) return null;
  return (
    <div className="weaknesses">
      <span className="eyebrow">{label}</span>
      <ul className="cluster" aria-label={label}>
        {list.map(({ type, factor }) => (
          <li key={type}>
            <DamageIcon type={type} /> {t(STAT_LABELS[type])}{" "}
            <span className="change" data-tone={factor > 1 ? "good" : "bad"}>
              ×{formatNumber(factor)}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The target's layers at its level, its weaknesses, and what the model leaves out. */
export function TargetFacts({ rules, target }: { rules: RuleSetId; target: Target }) {
  const { t } = useLingui();
  const { enemy } = target;
  const figures = targetFigures(rules, target);
  const uncounted = uncountedDefences(enemy).map((defence) => t(UNCOUNTED_DEFENCE_LABELS[defence]));
  const noHead = enemy.headUnknown
    ? t`Its head multiplier is unknown, so every hit counts as a body hit.`
    : t`It has no head or weak point, so every hit is a body hit.`;
  return (
    <>
      <dl className="tiles">
        {LAYERS.map((layer) => (
          <div
            key={layer}
            style={{ borderColor: figures[layer] > 0 ? `var(--${layer})` : undefined }}
          >
            <dt className="eyebrow">{t(LAYER_LABELS[layer])}</dt>
            <dd>{figures[layer] > 0 ? formatNumber(figures[layer], 0) : "–"}</dd>
          </div>
        ))}
      </dl>
      <Weaknesses label={t`Its shield takes`} list={figures.weaknesses.shield} />
      <Weaknesses label={t`Its health takes`} list={figures.weaknesses.health} />
      {!aimedPart(enemy) && <p className="hint">{noHead}</p>}
      {enemy.hitCap > 0 && (
        <p className="hint">{t`Its damage attenuation is counted: the larger a shot, the smaller the share that it takes.`}</p>
      )}
      {enemy.dpsBands.length > 0 && (
        <p className="hint">{t`Its damage attenuation is counted: the more damage a second before criticals, the smaller the share that it takes.`}</p>
      )}
      {uncounted.length > 0 && (
        <Notice>
          {uncounted.join(" ")} {t`In the game it takes longer to kill.`}
        </Notice>
      )}
    </>
  );
}
