import { Trans, useLingui } from "@lingui/react/macro";
import { useEffect, useState } from "react";
import { useSnapshot } from "valtio";
import {
  NAME_LANGUAGE_IDS,
  NAME_LANGUAGES,
  type NameLanguage,
  nameLanguageOf,
} from "#engine/model/catalogue/languages.ts";
import {
  chooseNames,
  chosenNames,
  describeMissing,
  loadChosenNames,
} from "#ui/game/data/chosen-names.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { SelectField } from "#ui/shared/components/fields.tsx";
import { Notice } from "#ui/shared/components/surfaces.tsx";
import { useJob } from "#ui/shared/hooks/use-job.ts";
import { settings } from "#ui/shared/storage/settings.ts";

export function NamesField() {
  const { t } = useLingui();
  const stored = nameLanguageOf(useSnapshot(settings).names);
  const { missing } = useSnapshot(chosenNames);
  const [asked, setAsked] = useState<NameLanguage>();
  const { status, start } = useJob(
    [],
    ({ signal }, language?: NameLanguage) => chooseNames(language, signal),
    { onRequest: true },
  );
  const failed = status === "failed" ? asked : status === "running" ? undefined : missing;
  // A backup can bring the setting to this page, which may show no name.
  useEffect(() => void loadChosenNames(), []);

  function choose(language: NameLanguage | undefined): void {
    setAsked(language);
    void start(language);
  }

  return (
    <>
      <SelectField
        label={t`Item names`}
        value={status === "running" ? asked : stored}
        onChange={choose}
        choices={[
          { value: undefined, label: t`As the app` },
          ...NAME_LANGUAGE_IDS.map((value) => ({ value, label: NAME_LANGUAGES[value] })),
        ]}
      />
      <p className="hint" role="status">
        {status === "running" ? t`Downloading…` : t`The language that your game is in.`}
      </p>
      {failed && (
        <Notice>
          <p>{describeMissing(failed)}</p>
          <Button look="quiet" onClick={() => choose(failed)}>
            <Trans>Retry</Trans>
          </Button>
        </Notice>
      )}
    </>
  );
}
