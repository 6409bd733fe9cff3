import { Trans, useLingui } from "@lingui/react/macro";
import type { BestRiven } from "#engine/riven/best-riven.ts";
import type { Trial } from "#engine/riven/gain.ts";
import { Change } from "../../components/change.tsx";
import { Panel } from "../../components/surfaces.tsx";
import { RivenCard } from "../riven-card.tsx";
import { BuilderLink } from "./builder-link.tsx";
import type { Answer } from "./use-answers.ts";

export function BestRivenPanel({ trial, best }: { trial: Trial; best: Answer<BestRiven> }) {
  const { t } = useLingui();
  if (best === "unknown" || best === "failed") return null;
  return (
    <Panel title={t`Best possible riven`}>
      {best === "pending" ? (
        <progress aria-label={t`Searching…`} />
      ) : (
        <div className="riven-best">
          <RivenCard riven={best.riven} disposition={trial.disposition} />
          <div className="stack">
            <Change value={best.gain} />
            <p className="hint">
              {best.with.proven ? (
                <Trans>No riven that the game can roll or splice adds more.</Trans>
              ) : (
                <Trans>The best found in the time allowed. Not proven.</Trans>
              )}{" "}
              <Trans>A riven's score is the share of this gain that it reaches.</Trans>
            </p>
            <BuilderLink build={best.with.build} label={t`See its build`} />
          </div>
        </div>
      )}
    </Panel>
  );
}
