import "./settings.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Suspense } from "react";
import { useSnapshot } from "valtio";
import { BURST_WINDOWS } from "#db/setting-choices.ts";
import { SmallPrint } from "../about/small-print.tsx";
import { AccountPanel } from "../account/account-panel.tsx";
import { BackupPanel } from "../backup/backup-panel.tsx";
import { SavedBuildList } from "../builds/saved-build-list.tsx";
import { SelectField, SwitchField } from "../components/fields.tsx";
import { Panel } from "../components/surfaces.tsx";
import { showToast } from "../components/toasts.tsx";
import { chooseLanguage, language } from "../i18n/language.ts";
import { LOCALES, type Locale } from "../i18n/locales.ts";
import { track } from "../operator/analytics.ts";
import { InstallPanel } from "../pwa/install-panel.tsx";
import { ReminderSettings } from "../reminders/reminder-settings.tsx";
import { RivenSettings } from "../riven/riven-settings.tsx";
import { ReaderDownloads } from "../scan/reader-downloads.tsx";
import { usePageTitle } from "../shell/page-title.ts";
import { RulesField } from "./rules-field.tsx";
import { changeSettings, settings } from "./settings.ts";
import { StoragePanel } from "./storage-panel.tsx";

function AppearancePanel() {
  const { t } = useLingui();
  const { theme, bigScreen } = useSnapshot(settings);
  const { chosen } = useSnapshot(language);
  const switchLanguage = (locale: Locale | null) =>
    chooseLanguage(locale).then(
      () => track("language select", { language: language.active }),
      () =>
        showToast({
          tone: "bad",
          text: t`That language could not be downloaded. Check your connection.`,
        }),
    );
  return (
    <Panel title={<Trans>Appearance</Trans>}>
      <SelectField
        label={<Trans>Language</Trans>}
        value={chosen}
        onChange={switchLanguage}
        choices={[
          { value: null, label: t`As the browser` },
          ...Object.entries(LOCALES).map(([locale, { name }]) => ({
            value: locale as Locale,
            label: name,
          })),
        ]}
      />
      <SelectField
        label={<Trans>Theme</Trans>}
        value={theme}
        onChange={(value) => changeSettings({ theme: value })}
        choices={[
          { value: "night", label: t`Night` },
          { value: "light", label: t`Light` },
          { value: "system", label: t`As the device` },
        ]}
      />
      <SwitchField
        label={<Trans>Big screen</Trans>}
        hint={<Trans>Larger text and controls on a desktop.</Trans>}
        value={bigScreen}
        onChange={(value) => changeSettings({ bigScreen: value })}
      />
    </Panel>
  );
}

function CalculationPanel() {
  const { t } = useLingui();
  const { rules, burstWindow, searchMods } = useSnapshot(settings);
  return (
    <Panel title={<Trans>Builder and search</Trans>}>
      <RulesField value={rules} onChange={(value) => changeSettings({ rules: value })} />
      <SelectField
        label={<Trans>Burst sample size</Trans>}
        hint={<Trans>Burst DPS counts the reloads that fall within this time.</Trans>}
        value={burstWindow}
        onChange={(value) => changeSettings({ burstWindow: value })}
        choices={BURST_WINDOWS.map((seconds) => ({
          value: seconds,
          label: seconds === 0 ? t`Off` : t`${seconds} s`,
        }))}
      />
      <SwitchField
        label={<Trans>Show mods in search</Trans>}
        value={searchMods}
        onChange={(value) => changeSettings({ searchMods: value })}
      />
    </Panel>
  );
}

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
