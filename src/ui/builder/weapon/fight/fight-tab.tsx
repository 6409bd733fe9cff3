import { withScenario } from "#engine/model/builds/build.ts";
import { RadioRow } from "#ui/shared/components/radio-row.tsx";
import "#ui/game/fight/target.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { useMemo, useState } from "react";
import { secondsByEnemy } from "#engine/combat/simulation/time-per-kill.ts";
import { canAim } from "#engine/model/enemies/fight.ts";
import { EditedMark, isEdited } from "#ui/game/builds/edited-mark.tsx";
import { useEditor } from "#ui/game/builds/weapon-editor.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { TargetFacts } from "#ui/game/fight/target-facts.tsx";
import {
  describeAim,
  describeFaction,
  describeKillTime,
  describeTarget,
} from "#ui/game/labels/describe-fight.ts";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { NotCounted } from "../figures/not-counted.tsx";
import { TimelinePanel } from "../timeline/timeline-panel.tsx";

/** The time to kill each enemy of the fight, and the details of the chosen one. */
export function FightTab() {
  const { t } = useLingui();
  const { names } = useGame();
  const { build } = useEditor();
  const [position, setPosition] = useState(0);
  const seconds = useMemo(() => secondsByEnemy(build), [build]);
  const { enemies, rules, headshotChance } = build.scenario;
  const shown = enemies[position] ?? enemies[0];
  if (!shown)
    return (
      <p className="hint">{t`This build has no enemy. Choose a fight above to time its kills.`}</p>
    );

  return (
    <>
      <Panel
        title={t`Time per kill`}
        actions={
          <>
            <EditedMark when={isEdited(build)} />
            {canAim(build.weapon) && <span className="hint">{describeAim(headshotChance)}</span>}
          </>
        }
      >
        <div role="radiogroup" aria-label={t`Enemies`}>
          {enemies.map((target, index) => {
            const { level } = target;
            return (
              <RadioRow
                key={target.enemy.id}
                group="enemy"
                title={describeTarget(target, names)}
                hint={[describeFaction(target.faction.id), t`level ${level}`].join(" · ")}
                isChosen={target === shown}
                onChoose={() => setPosition(index)}
              >
                <strong>{describeKillTime(seconds[index])}</strong>
              </RadioRow>
            );
          })}
        </div>
        <p className="hint">
          <Trans>
            The simulated shots or swings that one enemy takes, at the pace kept up through reloads.
            The headline is the mean.
          </Trans>
        </p>
        <NotCounted build={withScenario(build, { goal: "kill" })} />
      </Panel>
      <Panel title={describeTarget(shown, names)}>
        <TargetFacts rules={rules} target={shown} />
      </Panel>
      <TimelinePanel target={shown} />
    </>
  );
}
