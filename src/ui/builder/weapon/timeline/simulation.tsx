import "./timeline.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Dices, Layers, Pin, X } from "lucide-react";
import { useMemo, useState } from "react";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { inFightOf } from "#engine/model/builds/weapon-build.ts";
import type { Target } from "#engine/model/enemies/target.ts";
import { buildAt } from "#ui/game/builds/open-weapon.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { BuildPicker } from "#ui/game/pickers/build-picker.tsx";
import { Button } from "#ui/shared/components/button.tsx";
import { Notice } from "#ui/shared/components/surfaces.tsx";
import { colourOf, letterOf } from "./plots.ts";
import { StudySummary } from "./study-summary.tsx";
import { type StudyView, StudyViews } from "./study-views.tsx";
import { useStudies } from "./use-studies.ts";

interface SimulationProps {
  build: WeaponBuild;
  target: Target;
  /** Build B. */
  other: WeaponBuild | undefined;
  setOther(other: WeaponBuild | undefined): void;
}

/** Runs the fight, and again after every change, for as long as it is mounted. */
export function Simulation({ build, target, other, setOther }: SimulationProps) {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const [seed, setSeed] = useState(1);
  const [view, setView] = useState<StudyView>("chart");
  const [isPicking, setPicking] = useState(false);
  const request = useMemo(
    () => ({ builds: other ? [build, inFightOf(build, other)] : [build], target, seed }),
    [build, other, target, seed],
  );
  const progress = useStudies(request);
  const titles = request.builds.map(({ weapon }, position) =>
    other ? `${letterOf(position)} · ${names.item(weapon.name)}` : names.item(weapon.name),
  );

  function overlay(address: string): void {
    const opened = buildAt(catalogue, address);
    if (opened.ok) setOther(opened.value.build);
    setPicking(false);
  }

  return (
    <>
      <div className="stack simulation" aria-busy={"done" in progress}>
        {"done" in progress && <progress aria-label={t`Simulating`} value={progress.done} />}
        {"hasFailed" in progress && (
          <Notice>
            <Trans>The simulation could not run. Reload the page and try again.</Trans>
          </Notice>
        )}
        {"studies" in progress && (
          <>
            {progress.studies.map((study, position) => (
              <StudySummary
                key={titles[position]}
                study={study}
                title={other && titles[position]}
                colour={colourOf(position)}
              />
            ))}
            <StudyViews studies={progress.studies} titles={titles} view={view} onChange={setView} />
          </>
        )}
      </div>
      <div className="cluster">
        {other ? (
          <Button icon={X} onClick={() => setOther(undefined)}>
            <Trans>Remove build B</Trans>
          </Button>
        ) : (
          <>
            <Button icon={Layers} onClick={() => setPicking(true)}>
              <Trans>Overlay a build</Trans>
            </Button>
            <Button icon={Pin} onClick={() => setOther(build)}>
              <Trans>Pin this build</Trans>
            </Button>
          </>
        )}
        <Button icon={Dices} onClick={() => setSeed(seed + 1)}>
          <Trans>Roll again</Trans>
        </Button>
      </div>
      {isPicking && (
        <BuildPicker
          title={t`Add a build`}
          only="weapon"
          onPick={overlay}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}
