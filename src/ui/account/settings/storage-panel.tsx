import { Trans, useLingui } from "@lingui/react/macro";
import { ShieldCheck } from "lucide-react";
import { useEffect, useState } from "react";
import { Button } from "#ui/shared/components/button.tsx";
import { Facts } from "#ui/shared/components/facts.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { formatNumber } from "#ui/shared/i18n/format.ts";
import { readUsage, type Usage } from "#ui/shared/storage/usage.ts";
import { showToast } from "#ui/shared/toasts.ts";

/** Downloads and deletions change the space used, and the browser has no event for that. */
const REFRESH_MILLISECONDS = 3000;

const formatBytes = (bytes: number) =>
  bytes < 1e9 ? `${formatNumber(bytes / 1e6, 1)} MB` : `${formatNumber(bytes / 1e9, 1)} GB`;

export function StoragePanel() {
  const { t } = useLingui();
  const [{ bytes, quota, isPersistent }, setUsage] = useState<Usage>({});
  useEffect(() => {
    const refresh = () => readUsage().then(setUsage);
    void refresh();
    const timer = setInterval(refresh, REFRESH_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);

  async function protect(): Promise<void> {
    if (await navigator.storage.persist().catch(() => false)) setUsage(await readUsage());
    else showToast({ text: t`The browser declined. Most agree once the app is installed.` });
  }

  const sized = (size?: number) => (size === undefined ? t`Unknown` : formatBytes(size));
  return (
    <Panel title={t`Storage`}>
      <Facts
        facts={[
          [t`Space used`, sized(bytes)],
          [t`Space allowed`, sized(quota)],
        ]}
      />
      <p className="hint">
        {isPersistent ? (
          <Trans>The browser will keep this data until you delete it.</Trans>
        ) : (
          <Trans>The browser may delete this data when it is short of space.</Trans>
        )}
      </p>
      {isPersistent === false && (
        <Button icon={ShieldCheck} onClick={protect}>
          <Trans>Ask it not to</Trans>
        </Button>
      )}
    </Panel>
  );
}
