import "./timeline.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { lazyRouteComponent } from "@tanstack/react-router";
import { Play, Square } from "lucide-react";
import { Suspense, useEffect, useState } from "react";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { FIGHT_SECONDS } from "#engine/model/enemies/fight.ts";
import type { Target } from "#engine/model/enemies/target.ts";
import { EditedMark, isEdited } from "#ui/game/builds/edited-mark.tsx";
import { useEditor } from "#ui/game/builds/weapon-editor.ts";
import { describeKillTime } from "#ui/game/labels/describe-fight.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { useJob } from "#ui/shared/hooks/use-job.ts";
import { measurePool } from "#workers/jobs/bridges.ts";

// The chart library is large, and most visits never ask for it.
const Simulation = lazyRouteComponent(() => import("./simulation.tsx"), "Simulation");

/** By the builder's history, so that a pinned build is still there after a look at the Mods tab. Undefined is off. */
const simulations = new WeakMap<object, { other?: WeaponBuild } | undefined>();

export function TimelinePanel({ target }: { target: Target }) {
  const { t } = useLingui();
  const { build, history } = useEditor();
  const [simulation, setSimulation] = useState(simulations.get(history));
  useEffect(() => void simulations.set(history, simulation), [history, simulation]);
  const isOn = simulation !== undefined;
  const { answer: seconds } = useJob([build, target], () =>
    measurePool.run((api) => api.expectedFirstKill(build, target)),
  );

  return (
    <Panel
      title={<Trans>One kill, shot by shot</Trans>}
      actions={<EditedMark when={isEdited(build)} />}
    >
      <div className="expected-time">
        <p>
          <span className="eyebrow">
            <Trans>Expected</Trans>
          </span>
          <strong>{seconds === undefined ? "…" : describeKillTime(seconds)}</strong>
        </p>
        <Button
          look={isOn ? undefined : "primary"}
          icon={isOn ? Square : Play}
          onClick={() => setSimulation(isOn ? undefined : {})}
        >
          {isOn ? t`Stop simulating` : t`Simulate`}
        </Button>
      </div>
      <p className="hint">
        {seconds === Number.POSITIVE_INFINITY ? (
          <Trans>This build is not expected to kill the target within {FIGHT_SECONDS} s.</Trans>
        ) : (
          t`This enemy alone, from a cold start: no stacks, and an empty gauge.`
        )}
      </p>
      {isOn && (
        <Suspense fallback={<progress aria-label={t`Simulating`} />}>
          <Simulation
            build={build}
            target={target}
            other={simulation.other}
            setOther={(other) => setSimulation({ other })}
          />
        </Suspense>
      )}
    </Panel>
  );
}
