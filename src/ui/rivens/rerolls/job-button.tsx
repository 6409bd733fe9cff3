import { Trans, useLingui } from "@lingui/react/macro";
import { type LucideIcon, X } from "lucide-react";
import { Button } from "#ui/shared/components/button.tsx";
import { Notice } from "#ui/shared/components/surfaces.tsx";
import type { JobHandle } from "./use-job.ts";

interface JobButtonProps {
  job: JobHandle<unknown>;
  icon: LucideIcon;
  label: string;
}

/** One button that starts and cancels, so that the keyboard's focus stays on it. */
export function JobButton({ job, icon, label }: JobButtonProps) {
  const { t } = useLingui();
  const { progress, hasFailed, start, cancel } = job;
  const stage = progress?.stage === "builds" ? t`Optimising builds…` : t`Rolling…`;
  return (
    <>
      <div className="job">
        {progress && (
          <label className="hint">
            {stage}
            <progress value={progress.done} />
          </label>
        )}
        <Button icon={progress ? X : icon} disabled={!start} onClick={progress ? cancel : start}>
          {progress ? t`Cancel` : label}
        </Button>
      </div>
      {hasFailed && (
        <Notice>
          <Trans>The simulation could not run. Reload the page and try again.</Trans>
        </Notice>
      )}
    </>
  );
}
