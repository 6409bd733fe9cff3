import "./yardstick.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Crosshair, SlidersHorizontal } from "lucide-react";
import { useState } from "react";
import { yardstickOf } from "#engine/riven/baseline.ts";
import type { WeaponBuild } from "#engine/weapon/build.ts";
import { goalsFor } from "#engine/weapon/goals.ts";
import { Button } from "../components/button.tsx";
import { SelectField } from "../components/fields.tsx";
import { Sheet } from "../components/sheet.tsx";
import { formatPercent } from "../game/format.ts";
import { useGame } from "../game/use-game.ts";
import { createHistory } from "../loadout/history.ts";
import { EditorContext, type Step, useEditor } from "../weapon/editor/editor.ts";
import { GOAL_LABELS } from "../weapon/labels.ts";
import { HeadshotField } from "../weapon/setup/headshot-field.tsx";
import { describeEnemy } from "../weapon/target/describe.ts";
import { TargetPanel } from "../weapon/target/target-panel.tsx";
import { changeYardstick, useAssumed } from "./yardstick.ts";

function Fields() {
  const { t } = useLingui();
  const { build, editScenario } = useEditor();
  return (
    <>
      <SelectField
        label={t`Figure to maximise`}
        choices={goalsFor(build.weapon, build.mode).map((value) => ({
          value,
          label: t(GOAL_LABELS[value]),
        }))}
        value={build.scenario.goal}
        onChange={(goal) => editScenario({ goal })}
      />
      {!build.scenario.target && <HeadshotField />}
      <TargetPanel />
    </>
  );
}

/** The builder's own fields, on a build that lasts as long as the sheet. */
function YardstickSheet({ build, onClose }: { build: WeaponBuild; onClose(): void }) {
  const assumed = useAssumed();
  const [history] = useState(() => createHistory<Step>({ build }));
  function close(): void {
    if (assumed) changeYardstick(yardstickOf(history.present().build, assumed));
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
  const { goal, target, headshotChance } = build.scenario;
  const [enemy, level] = target
    ? [describeEnemy(target.enemy, target.isCustom, names), target.level]
    : [];
  const headshots = formatPercent(headshotChance);
  const details = [
    target ? t`${enemy}, level ${level}` : t`No enemy chosen`,
    headshotChance > 0 && t`${headshots} headshots`,
  ];
  return (
    <>
      <button type="button" className="row yardstick" onClick={() => setOpen(true)}>
        <Crosshair aria-hidden />
        <span className="row-text">
          <strong>{t(GOAL_LABELS[goal])}</strong>
          <span className="hint">{details.filter(Boolean).join(" · ")}</span>
        </span>
        <SlidersHorizontal role="img" aria-label={t`Goal and enemy`} />
      </button>
      {isOpen && <YardstickSheet build={build} onClose={() => setOpen(false)} />}
    </>
  );
}
