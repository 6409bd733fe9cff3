import "./settings.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Suspense } from "react";
import { BackupPanel } from "#ui/account/backup/backup-panel.tsx";
import { AccountPanel } from "#ui/account/login/account-panel.tsx";
import { AppearancePanel, CalculationPanel } from "#ui/account/settings/choice-panels.tsx";
import { StoragePanel } from "#ui/account/settings/storage-panel.tsx";
import { SavedBuildList } from "#ui/game/builds/saved-build-list.tsx";
import { RivenSettings } from "#ui/rivens/analyser/riven-settings.tsx";
import { ReaderDownloads } from "#ui/rivens/scan/reader-downloads.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { usePageTitle } from "#ui/shared/hooks/page-title.ts";
import { ReminderSettings } from "#ui/world/reminders/reminder-settings.tsx";
import { SmallPrint } from "../about/small-print.tsx";
import { InstallPanel } from "../install/install-panel.tsx";

/** Each feature brings its own panel. */
export function SettingsPage() {
  const { t } = useLingui();
  usePageTitle(t`Settings`);
  return (
    <div className="stack settings">
      <h1>
        <Trans>Settings</Trans>
      </h1>
      <AppearancePanel />
      <CalculationPanel />
      <RivenSettings />
      <ReaderDownloads />
      <ReminderSettings />
      <AccountPanel />
      <BackupPanel />
      <InstallPanel />
      <StoragePanel />
      <Suspense>
        <Panel title={<Trans>Saved builds</Trans>}>
          <SavedBuildList />
        </Panel>
      </Suspense>
      <SmallPrint />
    </div>
  );
}
