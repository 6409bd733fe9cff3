import { Trans, useLingui } from "@lingui/react/macro";
import { toggled } from "#engine/lists.ts";
import { type Goal, goalsFor } from "#engine/weapon/goals.ts";
import { Chip } from "../../components/chip.tsx";
import { Select } from "../../components/fields.tsx";
import { useGame } from "../../game/use-game.ts";
import { useEditor } from "../editor/editor.ts";
import { FIGURE_LABELS, GOAL_LABELS } from "../labels.ts";
import { describeFaction } from "../target/describe.ts";
import type { AimChoice, WishForm } from "./use-wishes.ts";

function Mix({ form: { aim, factions, change } }: { form: WishForm }) {
  const { t } = useLingui();
  const { names } = useGame();
  const targets = aim.kind === "kill" ? aim.targets : [];
  const ids = targets.map(({ enemy }) => enemy.id);
  const enemies = targets.map(({ enemy }) => names.enemy(enemy.name)).join(" · ");
  const { level } = factions[0];
  return (
    <>
      <fieldset className="cluster" aria-label={t`Factions in the mix`}>
        {factions.map(({ enemy }) => (
          <Chip
            key={enemy.id}
            isOn={ids.includes(enemy.id)}
            onClick={() => change({ mix: toggled(ids, enemy.id) })}
          >
            {describeFaction(enemy.faction)}
          </Chip>
        ))}
      </fieldset>
      <p className="hint">
        <Trans>
          The mean time against {enemies}, at level {level}. Choose a target to set the level.
        </Trans>
      </p>
    </>
  );
}

export function AimField({ form }: { form: WishForm }) {
  const { t } = useLingui();
  const { build, editScenario } = useEditor();
  const goals = goalsFor(build.weapon, build.mode);
  const isGoal = (value: string): value is Goal => goals.some((goal) => goal === value);

  function choose(value: AimChoice | Goal): void {
    form.change({ aim: isGoal(value) ? "damage" : value });
    if (isGoal(value) && value !== build.scenario.goal) editScenario({ goal: value });
  }

  return (
    <>
      <Select<AimChoice | Goal>
        aria-label={t`Goal`}
        choices={[
          ...(build.scenario.target
            ? [{ value: "kill" as const, label: t`Time to kill the target` }]
            : []),
          { value: "mix", label: t`Time to kill a mix of factions` },
          ...goals.map((value) => ({ value, label: t(GOAL_LABELS[value]) })),
          ...form.stats.map(({ id }) => ({ value: id, label: t(FIGURE_LABELS[id]) })),
        ]}
        value={form.choice === "damage" ? build.scenario.goal : form.choice}
        onChange={choose}
      />
      {!build.scenario.target && form.choice !== "mix" && (
        <p className="hint">
          <Trans>Choose a target to optimise the time to kill it.</Trans>
        </p>
      )}
      {form.choice === "mix" && <Mix form={form} />}
    </>
  );
}
