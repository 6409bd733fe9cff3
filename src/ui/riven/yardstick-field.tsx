import { describeGoal } from "../weapon/describe-goal.ts";
import { BuildRulesField } from "../weapon/target/build-rules-field.tsx";
import "./yardstick.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Crosshair, SlidersHorizontal, X } from "lucide-react";
import { useState } from "react";
import { yardstickOf } from "#engine/riven/baseline.ts";
import type { WeaponBuild } from "#engine/weapon/build.ts";
import { damageGoalsFor, type Goal } from "#engine/weapon/goals.ts";
import { Button } from "../components/button.tsx";
import { SelectField } from "../components/fields.tsx";
import { Sheet } from "../components/sheet.tsx";
import { useGame } from "../game/use-game.ts";
import { createHistory } from "../loadout/history.ts";
import { EditorContext, useEditor } from "../weapon/editor/editor.ts";
import { GOAL_LABELS } from "../weapon/labels.ts";
import { HeadshotField } from "../weapon/setup/headshot-field.tsx";
import { describeAim, describeFight } from "../weapon/target/describe.ts";
import { TargetPanel } from "../weapon/target/target-panel.tsx";
import { changeYardstick, useAssumed } from "./yardstick.ts";

function Fields() {
  const { t } = useLingui();
  const { build, editScenario } = useEditor();
  return (
    <>
      <SelectField<Goal>
        label={t`Figure to maximise`}
        choices={damageGoalsFor(build.weapon, build.mode).map((value) => ({
          value,
          label: t(GOAL_LABELS[value]),
        }))}
        value={build.scenario.goal}
        onChange={(goal) => editScenario({ goal })}
      />
      <HeadshotField />
      <TargetPanel />
      {build.scenario.enemies.length > 0 && (
        <Button icon={X} onClick={() => editScenario({ enemies: [] })}>
          <Trans>Remove the target</Trans>
        </Button>
      )}
      <BuildRulesField />
    </>
  );
}

/** The builder's own fields, on a build that lasts as long as the sheet. */
function YardstickSheet({ build, onClose }: { build: WeaponBuild; onClose(): void }) {
  const assumed = useAssumed();
  const [history] = useState(() => createHistory(build));
  function close(): void {
    if (assumed) changeYardstick(yardstickOf(history.present(), assumed));
    onClose();
  }
  return (
    <Sheet title={<Trans>Goal and enemy</Trans>} onClose={close}>
      <EditorContext value={history}>
        <Fields />
      </EditorContext>
      <Button look="primary" onClick={close}>
        <Trans>Done</Trans>
      </Button>
    </Sheet>
  );
}

/** Says what a baseline is measured by, and lets the player change that for every riven. */
export function YardstickField({ build }: { build: WeaponBuild }) {
  const { t } = useLingui();
  const { names } = useGame();
  const [isOpen, setOpen] = useState(false);
  const { goal, enemies, headshotChance } = build.scenario;
  const details = [
    enemies.length > 0 ? describeFight(build.scenario, names) : t`No enemy chosen`,
    headshotChance > 0 && describeAim(headshotChance),
  ];
  return (
    <>
      <button type="button" className="row yardstick" onClick={() => setOpen(true)}>
        <Crosshair aria-hidden />
        <span className="row-text">
          <strong>{describeGoal(goal)}</strong>
          <span className="hint">{details.filter(Boolean).join(" · ")}</span>
        </span>
        <SlidersHorizontal role="img" aria-label={t`Goal and enemy`} />
      </button>
      {isOpen && <YardstickSheet build={build} onClose={() => setOpen(false)} />}
    </>
  );
}
