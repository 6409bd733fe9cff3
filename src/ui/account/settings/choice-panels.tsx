import { Trans, useLingui } from "@lingui/react/macro";
import { useSnapshot } from "valtio";
import { BURST_WINDOWS } from "#db/local/setting-choices.ts";
import { RulesField } from "#ui/game/fight/rules-field.tsx";
import { SelectField, SwitchField } from "#ui/shared/components/fields.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { chooseLanguage, language } from "#ui/shared/i18n/language.ts";
import { LOCALES, type Locale } from "#ui/shared/i18n/locales.ts";
import { track } from "#ui/shared/operator/analytics.ts";
import { changeSettings, settings } from "#ui/shared/storage/settings.ts";
import { showToast } from "#ui/shared/toasts.ts";

export function AppearancePanel() {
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

export function CalculationPanel() {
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
