import { Trans, useLingui } from "@lingui/react/macro";
import { Crosshair } from "lucide-react";
import { relativeChange } from "#engine/numbers.ts";
import { isDamageKnown } from "#engine/weapon/base-stats.ts";
import { score } from "#engine/weapon/damage.ts";
import { goalsFor } from "#engine/weapon/goals.ts";
import { FillButton, FillStatus } from "../builds/fill-controls.tsx";
import { HeadlineFigure } from "../builds/headline-figure.tsx";
import { formatDamage } from "../game/format.ts";
import { useGame } from "../game/use-game.ts";
import { useEditor } from "./editor/editor.ts";
import { useAutoFill } from "./editor/use-auto-fill.ts";
import { GOAL_LABELS } from "./labels.ts";
import { describeEnemy, describeKillTime } from "./target/describe.ts";
import { killTimeOf } from "./target/kill-time.ts";

function KillTime() {
  const { names } = useGame();
  const { build } = useEditor();
  const { target } = build.scenario;
  const seconds = killTimeOf(build);
  if (!target || seconds === undefined) return null;
  const [enemy, level] = [describeEnemy(target.enemy, target.isCustom, names), target.level];
  const time = describeKillTime(seconds);
  return (
    <p className="headline-kill">
      <Crosshair aria-hidden size={16} />
      <span>
        <Trans>
          {enemy}, level {level}: <strong>{time}</strong>
        </Trans>
      </span>
    </p>
  );
}

/** The figure that the build is judged by, and Auto-fill. It stays in view while the player edits. */
export function Headline() {
  const { t } = useLingui();
  const { build, previous, fill, editScenario } = useEditor();
  const autoFill = useAutoFill();
  const { goal } = build.scenario;
  const value = score(build);
  const before = previous?.scenario.goal === goal ? score(previous) : value;

  return (
    <section className="headline" aria-label={t`Result`}>
      <HeadlineFigure
        goals={goalsFor(build.weapon, build.mode).map((id) => ({
          value: id,
          label: t(GOAL_LABELS[id]),
        }))}
        goal={goal}
        onChange={(next) => editScenario({ goal: next })}
        text={isDamageKnown(build) ? formatDamage(value) : undefined}
        change={relativeChange(value, before)}
      />
      {build.weapon.slots[0].kind === "mod" && <FillButton {...autoFill} />}
      <KillTime />
      <FillStatus {...autoFill} fill={fill} />
    </section>
  );
}
