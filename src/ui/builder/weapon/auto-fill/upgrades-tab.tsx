import { useInventory } from "#ui/game/data/use-inventory.ts";
import { RowText } from "#ui/shared/components/rows.tsx";
import { useJob } from "#ui/shared/hooks/use-job.ts";
import { reportSearchFailure } from "../../common/auto-fill/search-failure.ts";
import "./results.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { ScanLine } from "lucide-react";
import { EVERYTHING } from "#engine/model/arsenal/inventory.ts";
import { hostOf } from "#engine/model/builds/weapon-build.ts";
import { questionOf } from "#engine/optimiser/weapon/problem/question.ts";
import type { Purchase } from "#engine/optimiser/weapon/purchases.ts";
import { buildAt } from "#ui/game/builds/open-weapon.ts";
import { useEditor } from "#ui/game/builds/weapon-editor.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { loadInventory } from "#ui/game/data/use-inventory.ts";
import { describeGoalScore } from "#ui/game/labels/describe-goal.ts";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { optimiserPool } from "#workers/jobs/optimiser.ts";
import type { AutoFill } from "../../common/auto-fill/use-auto-fill.ts";
import { GoalChange } from "../../common/goal-change.tsx";
import { InventoryButton } from "../../mods/inventory-button.tsx";
import { ModSource } from "../../mods/mod-source.tsx";

/** The mods to get next. `address` is Auto-fill's best build. */
function Purchases({ address }: { address: string }) {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const { build } = useEditor();
  const inventory = useInventory();
  const { goal } = build.scenario;
  const {
    answer: purchases,
    status,
    progress = 0,
  } = useJob<Purchase[], number>(
    [address],
    async ({ signal, report }) => {
      const best = buildAt(catalogue, address);
      if (!best.ok) return [];
      const [own, ideal] = [await loadInventory(), EVERYTHING].map((inventory) =>
        questionOf(catalogue, build, inventory),
      );
      return optimiserPool.run(
        (api) => api.findPurchases(own, ideal, best.value.build, report),
        signal,
      );
    },
    { onFailure: reportSearchFailure },
  );

  if (!purchases)
    return status === "running" && <progress aria-label={t`Searching…`} value={progress} />;
  if (purchases.length === 0) {
    const ownsAll = inventory?.preset === "everything" && Object.keys(inventory.ranks).length === 0;
    return (
      <p className="hint">
        {ownsAll
          ? t`You are taken to own every mod. Mark those that you lack under My mods.`
          : t`No single mod that you lack would clearly improve this build.`}
      </p>
    );
  }
  return (
    <>
      <p className="hint">{t`What the best build gains from one more mod at full rank.`}</p>
      <ul className="rows purchases">
        {purchases.map(({ item: { mod }, ownedRank, score, gain }) => {
          const { maxRank } = mod;
          return (
            <li key={mod.key} className="offer" data-rarity={mod.rarity}>
              <RowText title={names.mod(mod)}>
                {ownedRank === null ? (
                  <ModSource mod={mod} />
                ) : (
                  <Trans>
                    Rank it up from {ownedRank} to {maxRank}.
                  </Trans>
                )}
              </RowText>
              <span className="purchase-gain">
                <GoalChange goal={goal} gain={gain} />
                <span className="hint">{describeGoalScore(goal, score)}</span>
              </span>
            </li>
          );
        })}
      </ul>
    </>
  );
}

export function UpgradesTab({ autoFill }: { autoFill: AutoFill }) {
  const { answer, status, isRunning, done } = autoFill;
  const { t } = useLingui();
  const { build } = useEditor();
  const stands = answer && status && status !== "outOfDate" && answer.standing !== "stopped";
  return (
    <>
      <Panel title={t`Get next`} actions={<InventoryButton host={hostOf(build)} />}>
        {isRunning ? (
          <progress aria-label={t`Searching…`} value={done} />
        ) : stands ? (
          <Purchases key={answer.question} address={answer.best} />
        ) : (
          <p className="hint">
            <Trans>
              Tap Auto-fill, and this lists the mods that would improve its build most, and where to
              get them.
            </Trans>
          </p>
        )}
      </Panel>
      {build.weapon.rivenFamily && (
        <Link to="/riven" className="button">
          <ScanLine aria-hidden />
          <Trans>Scan or enter a riven</Trans>
        </Link>
      )}
    </>
  );
}
