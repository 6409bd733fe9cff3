import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { BadgeCheck } from "lucide-react";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { modsIn } from "#engine/model/slots/slots.ts";
import type { Riven } from "#engine/rivens/card/riven.ts";
import type { Best } from "#engine/rivens/gain/best-build.ts";
import type { CurseEffect, RivenGain } from "#engine/rivens/gain/gain.ts";
import type { RivenQuestion } from "#engine/rivens/gain/question.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { describeGoalScore } from "#ui/game/labels/describe-goal.ts";
import { rivenStatLabel } from "#ui/game/labels/rivens.ts";
import { BuilderLink } from "#ui/game/rivens/builder-link.tsx";
import { formatList, formatPercent } from "#ui/shared/i18n/format.ts";

function describeCurse({ kind, change }: CurseEffect, id: string): [string, string] {
  const [stat, size] = [rivenStatLabel(id), formatPercent(Math.abs(change))];
  switch (kind) {
    case "harmless":
      return [t`Harmless`, t`${stat} costs this weapon no damage.`];
    case "situational":
      return [t`Harmless here`, t`${stat} costs nothing here, but can with another goal or enemy.`];
    case "harmful":
      return [t`Harmful`, t`${stat} costs ${size}, even in a build made around it.`];
    case "helpful":
      return [t`Helpful`, t`This curse on ${stat} adds ${size}.`];
  }
}

interface BuildColumnProps {
  title: string;
  question: RivenQuestion;
  best: Best;
  /** The mods that the other build lacks. */
  own: readonly Mod[];
}

function BuildColumn({ title, question, best, own }: BuildColumnProps) {
  const { names } = useGame();
  const isOwn = (mod: Mod) => Boolean(mod.rivenCode) || own.some(({ key }) => key === mod.key);
  // The mods that differ come first, and the shared ones line up below them.
  const mods = modsIn(best.build.slots).sort(
    (a, b) => Number(isOwn(b)) - Number(isOwn(a)) || a.name.localeCompare(b.name),
  );
  return (
    <div className="riven-build">
      <h3 className="eyebrow">{title}</h3>
      <strong>{describeGoalScore(question.baseline.scenario.goal, best.value)}</strong>
      <ul aria-label={title}>
        {mods.map((mod) => (
          <li key={mod.key} data-rarity={mod.rarity} data-own={isOwn(mod)}>
            {names.mod(mod)}
          </li>
        ))}
      </ul>
      <BuilderLink build={best.build} label={t`Open`} />
    </div>
  );
}

export function GainDetails({
  question,
  riven,
  gain,
}: {
  question: RivenQuestion;
  riven: Riven;
  gain: RivenGain;
}) {
  const { names } = useGame();
  const list = (mods: readonly Mod[]) => formatList(mods.map(names.mod));
  const [displaced, added] = [list(gain.displaced), list(gain.added)];
  const [verdict, reason] =
    gain.curse && riven.curse ? describeCurse(gain.curse, riven.curse.stat) : [];
  return (
    <>
      <dl className="riven-findings">
        <dt>{t`Displaces`}</dt>
        <dd>
          <strong>{displaced || t`Nothing: the build had a free slot.`}</strong>
          {added && <span className="hint">{t`Brings in ${added}.`}</span>}
          {gain.gain < 0 && <span className="hint">{t`The build is better without it.`}</span>}
        </dd>
        {verdict && (
          <>
            <dt>{t`Curse`}</dt>
            <dd data-curse={gain.curse?.kind}>
              <strong>{verdict}</strong>
              <span className="hint">{reason}</span>
            </dd>
          </>
        )}
      </dl>
      <div className="riven-builds">
        <BuildColumn
          title={t`Without a riven`}
          question={question}
          best={gain.without}
          own={gain.displaced}
        />
        <BuildColumn
          title={t`With this riven`}
          question={question}
          best={gain.with}
          own={gain.added}
        />
      </div>
      {gain.with.proven && gain.without.proven ? (
        <p className="hint riven-proof">
          <BadgeCheck aria-hidden />
          <Trans>Both builds are proven best.</Trans>
        </p>
      ) : (
        <p className="hint">
          <Trans>These are the best builds found in the time allowed. Not proven.</Trans>
        </p>
      )}
    </>
  );
}
