import "./timeline.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { lazyRouteComponent } from "@tanstack/react-router";
import { Play, Square } from "lucide-react";
import { Suspense, useEffect, useMemo, useState } from "react";
import { expectedFirstKill } from "#engine/combat/steady-state/kill-moment.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { FIGHT_SECONDS } from "#engine/model/enemies/fight.ts";
import type { Target } from "#engine/model/enemies/target.ts";
import { EditedMark, isEdited } from "#ui/game/builds/edited-mark.tsx";
import { useEditor } from "#ui/game/builds/weapon-editor.ts";
import { describeKillTime } from "#ui/game/labels/describe-fight.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";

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
  const seconds = useMemo(() => expectedFirstKill(build, target), [build, target]);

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
          <strong>{describeKillTime(seconds)}</strong>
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
        {seconds > FIGHT_SECONDS ? (
          <Trans>This build is not expected to kill the target within {FIGHT_SECONDS} s.</Trans>
        ) : (
          <>
            {t`This enemy alone, with no kill stacks. The expected time takes other stacks from the preset.`}{" "}
            {build.mode.gauge && t`Only the simulation counts the time to fill the gauge.`}
          </>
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
