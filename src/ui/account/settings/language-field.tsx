import { useLingui } from "@lingui/react/macro";
import { useSnapshot } from "valtio";
import { SelectField } from "#ui/shared/components/fields.tsx";
import { chooseLanguage, language } from "#ui/shared/i18n/language.ts";
import { LOCALES, type Locale } from "#ui/shared/i18n/locales.ts";
import { track } from "#ui/shared/operator/analytics.ts";
import { showError } from "#ui/shared/toasts.ts";

export function LanguageField() {
  const { t } = useLingui();
  const { chosen } = useSnapshot(language);
  const switchLanguage = (locale: Locale | null) =>
    chooseLanguage(locale).then(
      () => track("language select", { language: language.active }),
      () => showError(t`That language could not be downloaded. Check your connection.`),
    );
  return (
    <SelectField
      label={t`Language`}
      value={chosen}
      onChange={switchLanguage}
      choices={[
        { value: null, label: t`As the browser` },
        ...(Object.keys(LOCALES) as Locale[]).map((value) => ({
          value,
          label: LOCALES[value].name,
        })),
      ]}
    />
  );
}
