import { Trans, useLingui } from "@lingui/react/macro";
import type { ErrorComponentProps } from "@tanstack/react-router";
import { CloudOff, RotateCw, TriangleAlert } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { GameIcon } from "../icons/game-icon.tsx";
import { Button } from "./button.tsx";
import { EmptyState } from "./surfaces.tsx";

const CHUNK_TIMEOUT_MILLISECONDS = 120_000;

/** Each browser words it differently. */
const CHUNK_FAILURE =
  /dynamically imported module|Importing a module script failed|Unable to preload CSS/i;

declare global {
  interface Window {
    /** From `start-check.js`. */
    reloadPastCache?(): void;
  }
}

/** A browser remembers a failed import until the page loads again. The address holds the build, so nothing is lost. */
function RetryButton() {
  const [isBusy, setBusy] = useState(false);
  function retry(): void {
    setBusy(true);
    if (window.reloadPastCache) window.reloadPastCache();
    else location.reload();
  }
  return (
    <Button look="primary" icon={RotateCw} aria-busy={isBusy} onClick={retry}>
      <Trans>Retry</Trans>
    </Button>
  );
}

function DownloadFailed({ title }: { title: ReactNode }) {
  return (
    <EmptyState icon={CloudOff} title={title}>
      <p className="muted">
        <Trans>
          It is not on this device yet, and the download did not work. Check your connection.
        </Trans>
      </p>
      <RetryButton />
    </EmptyState>
  );
}

export function Loading() {
  const { t } = useLingui();
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setLate, CHUNK_TIMEOUT_MILLISECONDS, true);
    return () => clearTimeout(timer);
  }, []);
  if (isLate) return <DownloadFailed title={<Trans>Loading timed out</Trans>} />;
  return (
    <div className="loading" role="status">
      <GameIcon name="logo" size={3} label={t`Loading`} />
    </div>
  );
}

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
