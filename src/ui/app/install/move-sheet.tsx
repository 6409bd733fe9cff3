import { Trans, useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { Upload } from "lucide-react";
import { isSyncing } from "#db/local/syncing.ts";
import { hasWork } from "#db/sync/player-data.ts";
import { ExportButton } from "#ui/account/backup/export-button.tsx";
import { useOffer } from "#ui/account/login/offer.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { install } from "#ui/shared/device/install.ts";
import { useStored } from "#ui/shared/storage/reading.ts";

interface StepsProps {
  hasAccounts: boolean;
  onClose(): void;
}

const LoginLink = ({ onClose }: Pick<StepsProps, "onClose">) => (
  <Link to="/login" className="button" onClick={onClose}>
    <Trans>Or log in on both</Trans>
  </Link>
);

function InBrowser({ hasAccounts, onClose }: StepsProps) {
  const { t } = useLingui();
  const hasData = useStored(hasWork) === true;
  const needsBackup = hasData && !isSyncing();
  return (
    <>
      <p className="muted">
        <Trans>
          On an iPhone or iPad, a browser deletes a site's data after 7 days of browsing without a
          visit. An app on the Home Screen keeps its data, but starts empty.
        </Trans>
      </p>
      <ol className="marked-list">
        {needsBackup && (
          <li>
            <Trans>Take along what you have made here.</Trans>
            <div className="cluster">
              <ExportButton />
              {hasAccounts && <LoginLink onClose={onClose} />}
            </div>
          </li>
        )}
        <li>
          <Trans>In your browser, tap Share, then Add to Home Screen.</Trans>
        </li>
        <li>
          {isSyncing()
            ? t`Open Voidsmith from the Home Screen, and log in there.`
            : needsBackup
              ? t`Open Voidsmith from the Home Screen, and import the backup there.`
              : t`Open Voidsmith from the Home Screen, and make your builds there.`}
        </li>
      </ol>
    </>
  );
}

const InApp = ({ hasAccounts, onClose }: StepsProps) => (
  <ol className="marked-list">
    <li>
      <Trans>In the browser, open Voidsmith's Settings and tap Export backup.</Trans>
    </li>
    <li>
      <Trans>Import that file here.</Trans>
      <div className="cluster">
        <Link to="/setting" hash="backup" className="button primary" onClick={onClose}>
          <Upload aria-hidden />
          <Trans>Import backup</Trans>
        </Link>
        {hasAccounts && <LoginLink onClose={onClose} />}
      </div>
    </li>
  </ol>
);

/** The steps to move data from a browser on iOS to the installed app. Each of the two shows its own steps. */
export function MoveSheet({ onClose }: Pick<StepsProps, "onClose">) {
  const { t } = useLingui();
  const hasAccounts = useOffer()?.ok === true;
  const Steps = install.isInstalled ? InApp : InBrowser;
  return (
    <Sheet
      title={install.isInstalled ? t`Bring your data over` : t`Install it to keep your data`}
      onClose={onClose}
    >
      <Steps hasAccounts={hasAccounts} onClose={onClose} />
    </Sheet>
  );
}
