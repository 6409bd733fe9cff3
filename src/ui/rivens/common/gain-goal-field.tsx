import type { ReactNode } from "react";
import { hasExtras } from "#engine/rivens/gain/baseline.ts";
import { BuildRulesField } from "#ui/game/fight/build-rules-field.tsx";
import { describeGoal } from "#ui/game/labels/describe-goal.ts";
import { RowText } from "#ui/shared/components/rows.tsx";
import "./gain-goal.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Crosshair, SlidersHorizontal, X } from "lucide-react";
import { useState } from "react";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { damageGoalsFor, type Goal } from "#engine/model/builds/weapon-goals.ts";
import { gainGoalOf } from "#engine/rivens/gain/baseline.ts";
import { EditorContext, useEditor } from "#ui/game/builds/weapon-editor.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { HeadshotField } from "#ui/game/fight/headshot-field.tsx";
import { TargetPanel } from "#ui/game/fight/target-panel.tsx";
import { describeAim, describeFight } from "#ui/game/labels/describe-fight.ts";
import { GOAL_LABELS } from "#ui/game/labels/weapons.ts";
import { changeGainGoal, useGainSettings } from "#ui/game/rivens/gain-goal.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { SelectField } from "#ui/shared/components/fields.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { createHistory } from "#ui/shared/undo/history.ts";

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
function GainGoalSheet({ build, onClose }: { build: WeaponBuild; onClose(): void }) {
  const gainSettings = useGainSettings();
  const [history] = useState(() => createHistory(build));
  function close(): void {
    if (gainSettings) changeGainGoal(gainGoalOf(history.present(), gainSettings));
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

/** Shows the goal and enemy that gains are measured by, and lets the player change them for every riven. */
export function GainGoalField({ build }: { build: WeaponBuild }) {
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
      <button type="button" className="row gain-goal" onClick={() => setOpen(true)}>
        <Crosshair aria-hidden />
        <RowText title={describeGoal(goal)}>{details.filter(Boolean).join(" · ")}</RowText>
        <SlidersHorizontal role="img" aria-label={t`Goal and enemy`} />
      </button>
      {isOpen && <GainGoalSheet build={build} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Says what a riven's gain compares. */
export const GainHint = ({ build, children }: { build: WeaponBuild; children?: ReactNode }) => (
  <p className="hint">
    <Trans>The best build with this riven at rank 8, against the best without one.</Trans>{" "}
    {children}{" "}
    {hasExtras(build) && (
      <Trans>Both keep the perks, arcanes and buffs of your last build of this weapon.</Trans>
    )}
  </p>
);
