import { Trans, useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { isUnitBuild } from "#engine/model/builds/any-build.ts";
import { coverageOf, type Equipped } from "#engine/model/slots/slots.ts";
import { describeTimedFight, itemName } from "#ui/game/builds/any-build.ts";
import { linkTo } from "#ui/game/builds/link-to.ts";
import { fullAddressOf, storedAddressOf } from "#ui/game/builds/stored.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { GoalChange } from "#ui/game/figures/goal-change.tsx";
import { Button } from "#ui/shared/components/button.tsx";
import { Change } from "#ui/shared/components/change.tsx";
import { Notice, Panel } from "#ui/shared/components/surfaces.tsx";
import { useJob } from "#ui/shared/hooks/use-job.ts";
import type { JobControl } from "#workers/bridge.ts";
import type { NamedBuild } from "./all-builds.ts";
import { type Findings, findImproved, type Improved } from "./find-improved.ts";

function useTitle() {
  const { names } = useGame();
  return ({ build, name }: NamedBuild) =>
    [itemName(build, names), name].filter(Boolean).join(" · ");
}

function ImprovedRow({ row, item }: { row: Improved; item: Equipped }) {
  const { t } = useLingui();
  const { names } = useGame();
  const titleOf = useTitle();
  const { build, slots, replaced, forma, gain, scores, label, values } = row;
  const [before, after] = values;
  const old = replaced ? names.mod(replaced.mod) : "";
  const rank = replaced?.rank;
  const where =
    replaced?.mod.key === item.mod.key
      ? t`Up from rank ${rank}`
      : replaced
        ? t`In place of ${old}`
        : t`In an empty slot`;
  return (
    <li>
      <Link className="row" preload={false} {...linkTo(fullAddressOf({ ...build, slots }))}>
        <span className="row-text">
          <strong>{titleOf(row)}</strong>
          <span className="hint">
            {[where, forma > 0 && t`${forma} more Forma`].filter(Boolean).join(" · ")}
          </span>
          <span className="hint">
            {label}{" "}
            <span className="mod-page-values">
              {before === after ? t`${after}, though better` : `${before} → ${after}`}
            </span>
          </span>
        </span>
        {isUnitBuild(build) ? (
          <Change value={gain} />
        ) : (
          <GoalChange goal={build.scenario.goal} gain={gain} score={scores[1]} />
        )}
      </Link>
    </li>
  );
}

function NoneImproved({ findings, item }: { findings: Findings; item: Equipped }) {
  const { t } = useLingui();
  const { fitting, using } = findings;
  const isCounted = coverageOf(item.mod) !== "notCounted" || item.mod.unitEffects.length > 0;
  if (fitting === 0)
    return (
      <div className="mod-page-empty">
        <p className="muted">
          <Trans>None of your builds takes this. Once one does, its gain shows here.</Trans>
        </p>
        <Link className="button" to="/arsenal">
          <Trans>Start a build</Trans>
        </Link>
      </div>
    );
  return (
    <p className="muted">
      {fitting === using.length
        ? t`Every build of yours that takes this has it already.`
        : isCounted
          ? t`No build of yours gains by swapping this in.`
          : t`What this does is not counted, so no gain can be given.`}
    </p>
  );
}

/** The player's builds that the mod would improve, and those that have it. */
export function BuildsPanel({ item }: { item: Equipped }) {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const titleOf = useTitle();
  const { mod, rank } = item;
  const { answer, progress, status, start } = useJob(
    [catalogue, mod, rank, t],
    (control: JobControl<Findings>) => findImproved(catalogue, item, control),
  );
  const { improved = [], using = [], done } = answer ?? progress ?? {};
  const fight = improved.map(({ build }) => describeTimedFight(build, names)).find(Boolean);
  return (
    <Panel title={t`Builds it would improve`}>
      {status === "running" && <progress aria-label={t`Measuring your builds`} value={done} />}
      {status === "failed" && (
        <Notice>
          <p>{t`Your builds could not be measured.`}</p>
          <Button look="quiet" onClick={() => start()}>{t`Retry`}</Button>
        </Notice>
      )}
      {improved.length > 0 && (
        <>
          <p className="hint">{[t`At rank ${rank}`, fight].filter(Boolean).join(" · ")}</p>
          <ul className="rows">
            {improved.map((row) => (
              <ImprovedRow key={storedAddressOf(row.build)} row={row} item={item} />
            ))}
          </ul>
        </>
      )}
      {answer && improved.length === 0 && <NoneImproved findings={answer} item={item} />}
      {using.length > 0 && (
        <>
          <h3 className="eyebrow">{t`Already in`}</h3>
          <div className="cluster">
            {using.map((own) => {
              const address = storedAddressOf(own.build);
              return (
                <Link key={address} className="button" preload={false} {...linkTo(address)}>
                  {titleOf(own)}
                </Link>
              );
            })}
          </div>
        </>
      )}
    </Panel>
  );
}
