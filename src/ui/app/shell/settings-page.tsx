import { Trans, useLingui } from "@lingui/react/macro";
import { Suspense } from "react";
import { BackupPanel } from "#ui/account/backup/backup-panel.tsx";
import { AccountPanel } from "#ui/account/login/account-panel.tsx";
import { LanguageField } from "#ui/account/settings/language-field.tsx";
import { NamesField } from "#ui/account/settings/names-field.tsx";
import { StoragePanel } from "#ui/account/settings/storage-panel.tsx";
import { SavedBuildList } from "#ui/game/builds/saved-build-list.tsx";
import { SettingField } from "#ui/game/pickers/settings/setting-field.tsx";
import type { SettingName } from "#ui/game/pickers/settings/setting-labels.ts";
import { ReaderDownloads } from "#ui/rivens/scan/reader-downloads.tsx";
import { Page } from "#ui/shared/components/page.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { SmallPrint } from "../about/small-print.tsx";
import { InstallPanel } from "../install/install-panel.tsx";
import { Place } from "./setting-place.tsx";

const Setting = ({ name }: { name: SettingName }) => (
  <Place id={name}>
    <SettingField name={name} />
  </Place>
);

/** In `app` because it shows panels of several features. */
export function SettingsPage() {
  const { t } = useLingui();

  return (
    <Page title={t`Settings`} isNarrow>
      <Panel title={t`Appearance`}>
        <Place id="lang">
          <LanguageField />
        </Place>
        <Place id="names">
          <NamesField />
        </Place>
        <Setting name="theme" />
        <Setting name="bigScreen" />
      </Panel>
      <Panel title={t`Builder and search`}>
        <Setting name="rules" />
        <Setting name="burstWindow" />
        <Setting name="searchMods" />
      </Panel>
      <Panel title={t`Rivens`}>
        <Setting name="platform" />
        <Setting name="legacyRivenEditor" />
      </Panel>
      <Place id="readers">
        <ReaderDownloads />
      </Place>
      <Panel title={t`Reminders`}>
        <Setting name="reminderMinutes" />
      </Panel>
      <Place id="account">
        <AccountPanel />
      </Place>
      <Place id="backup">
        <BackupPanel />
      </Place>
      <Place id="install">
        <InstallPanel />
      </Place>
      <Place id="storage">
        <StoragePanel />
      </Place>
      <Suspense>
        <Panel title={<Trans>Saved builds</Trans>}>
          <SavedBuildList />
        </Panel>
      </Suspense>
      <SmallPrint />
    </Page>
  );
}
