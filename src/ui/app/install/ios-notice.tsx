/** Every browser on iOS deletes an unvisited site's data, and the installed app shares none of it. */
import "../notices/notices.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { X } from "lucide-react";
import { lazy, useEffect, useState } from "react";
import { markSeen, readSeen } from "#db/seen.ts";
import { isSyncing } from "#db/syncing.ts";
import { Button, IconButton } from "#ui/shared/components/button.tsx";
import { Optional } from "#ui/shared/components/optional.tsx";
import { install } from "#ui/shared/device/install.ts";
import { hasStoredAnything } from "#ui/shared/storage/has-stored.ts";

const MoveSheet = lazy(async () => ({ default: (await import("./move-sheet.tsx")).MoveSheet }));

/** What is at stake, and a button for what to do about it. */
export function IosAdvice() {
  const { t } = useLingui();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <p>
        {install.isInstalled ? (
          <Trans>Used Voidsmith in the browser? Its data does not come here by itself.</Trans>
        ) : (
          <Trans>This browser can delete your data after 7 days without a visit.</Trans>
        )}
      </p>
      <Button onClick={() => setOpen(true)}>
        {install.isInstalled ? t`Bring it over` : t`What to do`}
      </Button>
      {isOpen && (
        <Optional>
          <MoveSheet onClose={() => setOpen(false)} />
        </Optional>
      )}
    </>
  );
}

const isEmpty = async () =>
  !(await hasStoredAnything()) || !(await (await import("#db/has-work.ts")).hasWork());

/** In the browser until it is dismissed, and in the installed app only while that is empty. */
export function IosNotice() {
  const { t } = useLingui();
  const [isDue, setDue] = useState(() => !readSeen().iosNotice);
  const [applies, setApplies] = useState(!install.isInstalled);
  useEffect(() => {
    if (isDue && install.isInstalled) isEmpty().then(setApplies, () => {});
  }, [isDue]);
  if (!isDue || !applies || isSyncing()) return null;

  function dismiss(): void {
    markSeen({ iosNotice: true });
    setDue(false);
  }
  return (
    <aside className="banner" aria-label={t`Keep your data`}>
      <IosAdvice />
      <IconButton icon={X} label={t`Dismiss`} onClick={dismiss} />
    </aside>
  );
}
