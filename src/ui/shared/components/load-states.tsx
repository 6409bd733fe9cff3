import { Trans, useLingui } from "@lingui/react/macro";
import { CloudOff, RotateCw } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { proxy } from "valtio";
import { GameIcon } from "../icons/game-icon.tsx";
import { Button } from "./button.tsx";
import { EmptyState } from "./surfaces.tsx";

const CHUNK_TIMEOUT_MILLISECONDS = 120_000;

declare global {
  interface Window {
    /** From `start-check.js`. */
    reloadPastCache?(): void;
  }
}

/** Reloads the page, because a browser remembers a failed import until then. The build is safe in the address. */
export function RetryButton() {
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

export function DownloadFailed({ title }: { title: ReactNode }) {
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

/** How many `Loading` marks are on screen. */
export const loading = proxy({ marks: 0 });

export function Loading() {
  const { t } = useLingui();
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    if (isLate) return undefined;
    const timer = setTimeout(setLate, CHUNK_TIMEOUT_MILLISECONDS, true);
    loading.marks++;
    return () => {
      clearTimeout(timer);
      loading.marks--;
    };
  }, [isLate]);
  if (isLate) return <DownloadFailed title={<Trans>Loading timed out</Trans>} />;
  return (
    <div className="loading" role="status">
      <GameIcon name="logo" size={3} label={t`Loading`} />
    </div>
  );
}
