import { Plural, Trans, useLingui } from "@lingui/react/macro";
import { BadgeCheck, Crosshair, Sparkles, X } from "lucide-react";
import { relativeChange } from "#engine/numbers.ts";
import type { ProvenFill } from "#engine/optimiser/auto-fill.ts";
import { isDamageKnown } from "#engine/weapon/base-stats.ts";
import { score } from "#engine/weapon/damage.ts";
import { goalsFor } from "#engine/weapon/goals.ts";
import { HeadlineFigure } from "../builds/headline-figure.tsx";
import { Button } from "../components/button.tsx";
import { formatChange, formatDamage } from "../game/format.ts";
import { useGame } from "../game/use-game.ts";
import { useEditor } from "./editor/editor.ts";
import { useAutoFill } from "./editor/use-auto-fill.ts";
import { GOAL_LABELS } from "./labels.ts";
import { describeEnemy, describeKillTime } from "./target/describe.ts";
import { killTimeOf } from "./target/kill-time.ts";

function Proof({ fill: { slots, poolSize, score: best, firstScore } }: { fill: ProvenFill }) {
  const lead = relativeChange(best, firstScore);
  const gain = formatChange(lead);
  return (
    <>
      <BadgeCheck aria-hidden size={16} />
      <span>
        <strong>
          <Trans>Proven best</Trans>
        </strong>{" "}
        <Plural
          value={slots}
          one={`for # free slot, of ${poolSize} mods.`}
          other={`for # free slots, of ${poolSize} mods.`}
        />{" "}
        {lead >= 0.001 && <Trans>{gain} over adding one at a time.</Trans>}
      </span>
    </>
  );
}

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
      {build.weapon.slots[0].kind === "mod" && (
        <Button
          look={autoFill.isRunning ? undefined : "primary"}
          icon={autoFill.isRunning ? X : Sparkles}
          onClick={autoFill.isRunning ? autoFill.cancel : autoFill.start}
        >
          {autoFill.isRunning ? t`Cancel` : autoFill.isFull ? t`Refill` : t`Auto-fill`}
        </Button>
      )}
      <KillTime />
      <p className="headline-proof" role="status">
        {autoFill.isRunning ? (
          <progress aria-label={t`Searching for a better build`} value={autoFill.done} />
        ) : fill === "unproven" ? (
          <Trans>Best found before the search was stopped. Not proven.</Trans>
        ) : (
          fill && <Proof fill={fill} />
        )}
      </p>
    </section>
  );
}
