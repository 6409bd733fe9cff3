import { Trans } from "@lingui/react/macro";
import type { ErrorComponentProps } from "@tanstack/react-router";
import { TriangleAlert } from "lucide-react";
import { DownloadFailed, RetryButton } from "#ui/shared/components/load-states.tsx";
import { EmptyState } from "#ui/shared/components/surfaces.tsx";

/** Each browser words a failed download of a script or stylesheet differently. */
const CHUNK_FAILURE =
  /dynamically imported module|Importing a module script failed|Unable to preload CSS/i;

export function RouteError({ error }: ErrorComponentProps) {
  const { name: errorName, message } = error instanceof Error ? error : new Error(String(error));
  if (errorName === "GameDataError")
    return <DownloadFailed title={<Trans>Loading the game data failed</Trans>} />;
  if (CHUNK_FAILURE.test(message)) {
    const name = /([^/]+?)(-[\w-]{8})?\.(js|css)\b/.exec(message)?.[1] ?? location.pathname;
    return (
      <DownloadFailed
        title={
          message.includes("CSS") ? (
            <Trans>Loading CSS chunk {name} failed</Trans>
          ) : (
            <Trans>Loading chunk {name} failed</Trans>
          )
        }
      />
    );
  }
  return (
    <EmptyState icon={TriangleAlert} title={<Trans>Something went wrong</Trans>}>
      <p className="muted">{message}</p>
      <RetryButton />
    </EmptyState>
  );
}
