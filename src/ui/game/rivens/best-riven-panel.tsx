import { describeGoal } from "../labels/describe-goal.ts";
import "./best-riven.css";
import { Trans, useLingui } from "@lingui/react/macro";
import type { BestRiven } from "#engine/rivens/gain/best-riven.ts";
import type { RivenQuestion } from "#engine/rivens/gain/question.ts";
import { Change } from "#ui/shared/components/change.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { BuilderLink } from "./builder-link.tsx";
import { RivenCard } from "./riven-card.tsx";
import type { Answer } from "./searches.ts";

export function BestRivenPanel({
  findings: { question, best, isProving },
}: {
  findings: { question: RivenQuestion | undefined; best: Answer<BestRiven>; isProving: boolean };
}) {
  const { t } = useLingui();
  if (!question || best === "unknown" || best === "failed") return null;
  const goal = describeGoal(question.baseline.scenario.goal);
  return (
    <Panel title={t`Best possible riven`}>
      {best === "pending" ? (
        <progress aria-label={t`Searching…`} />
      ) : (
        <div className="riven-best">
          <RivenCard riven={best.riven} disposition={question.disposition} />
          <div className="stack">
            <p>
              <Change value={best.gain} /> <span className="hint">{goal}</span>
            </p>
            {isProving ? (
              <progress aria-label={t`Searching for a better riven`} />
            ) : (
              <p className="hint">
                {best.with.proven ? (
                  <Trans>
                    Proven: of all the stats that roll or splice, at top rolls, none add more.
                  </Trans>
                ) : (
                  <Trans>The best found in the time allowed. Not proven.</Trans>
                )}
              </p>
            )}
            <p className="hint">
              <Trans>
                A riven's score is the share of this gain that it reaches, in the same figure.
              </Trans>
            </p>
            <BuilderLink build={best.with.build} label={t`See its build`} />
          </div>
        </div>
      )}
    </Panel>
  );
}
