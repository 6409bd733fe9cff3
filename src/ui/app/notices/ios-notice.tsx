/** On iOS, browsers delete the data of a site that is not visited, and the installed app has separate storage. */
import "./notices.css";
import { useLingui } from "@lingui/react/macro";
import { X } from "lucide-react";
import { useState } from "react";
import { markSeen, readSeen } from "#db/local/seen.ts";
import { isSyncing } from "#db/local/syncing.ts";
import { IconButton } from "#ui/shared/components/button.tsx";
import { install } from "#ui/shared/device/install.ts";
import { useLoaded } from "#ui/shared/hooks/use-loaded.ts";
import { hasStoredAnything } from "#ui/shared/storage/has-stored.ts";
import { IosAdvice } from "../install/ios-advice.tsx";

const isEmpty = async () =>
  !(await hasStoredAnything()) || !(await (await import("#db/sync/player-data.ts")).hasWork());

/** Shown until it is dismissed. In the installed app, only while that has no data. */
export function IosNotice() {
  const { t } = useLingui();
  const [isDue, setDue] = useState(() => !readSeen().iosNotice);
  const isEmptyApp = useLoaded(async () => isDue && install.isInstalled && isEmpty(), [isDue]);
  if (!isDue || (install.isInstalled && !isEmptyApp) || isSyncing()) return null;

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
