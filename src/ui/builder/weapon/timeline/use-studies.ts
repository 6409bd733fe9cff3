import { useEffect, useState } from "react";
import type { Study } from "#engine/combat/simulation/study.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Target } from "#engine/model/enemies/target.ts";
import { runStudy } from "#workers/jobs/timeline.ts";

/** A slider makes many builds a second, and cancelling one restarts the worker. */
const SETTLE_MILLISECONDS = 200;

interface StudyRequest {
  builds: WeaponBuild[];
  target: Target;
  seed: number;
}

type Progress = { done: number } | { studies: Study[] } | { hasFailed: true };

/** Another request cancels the running one, and from that render on nothing of it is returned. */
export function useStudies(request: StudyRequest): Progress {
  const [latest, setLatest] = useState<{ request: StudyRequest; progress: Progress }>();

  useEffect(() => {
    const controller = new AbortController();
    const { builds, target, seed } = request;
    const report = (progress: Progress) =>
      controller.signal.aborted || setLatest({ request, progress });

    async function run(): Promise<void> {
      try {
        const studies: Study[] = [];
        for (const [index, build] of builds.entries()) {
          const onProgress = (done: number) => report({ done: (index + done) / builds.length });
          studies.push(await runStudy(build, target, seed, onProgress, controller.signal));
        }
        report({ studies });
      } catch {
        report({ hasFailed: true });
      }
      // Progress travels apart from the result, and may still be on its way.
      controller.abort();
    }

    const timer = setTimeout(run, SETTLE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [request]);

  return latest?.request === request ? latest.progress : { done: 0 };
}
