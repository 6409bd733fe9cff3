import { useLingui } from "@lingui/react/macro";
import { X } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { useSnapshot } from "valtio";
import {
  isLanguageReader,
  isMainLanguage,
  MAIN_READERS,
  type ReaderId,
} from "#engine/rivens/reading/readers/reader.ts";
import { GAME_LANGUAGES, type GameLanguage } from "#engine/rivens/reading/words/lexicon.ts";
import { IconButton } from "#ui/shared/components/button.tsx";
import { SelectField } from "#ui/shared/components/fields.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { compareNames } from "#ui/shared/i18n/format.ts";
import { browserGameLanguage, languageName } from "./game-languages.ts";
import { ReaderRow } from "./reader-row.tsx";
import { readers } from "./readers.ts";
import type { Offer } from "./use-scanner.ts";

interface ReaderOfferProps {
  offer: Offer;
  onReady(): void;
  onDismiss(): void;
}

/** The main readers get nothing from Japanese or Korean, so a browser in one of those is offered its reader first. */
function firstReaders(): ReaderId[] {
  const own = browserGameLanguage();
  return own === "ja" || own === "ko" ? [own, ...MAIN_READERS] : [...MAIN_READERS];
}

/** The reader that may get a game's labels where those tried did not. */
function readerFor(language: GameLanguage | undefined, tried: ReaderId[]): ReaderId[] {
  const id = isLanguageReader(language) ? language : isMainLanguage(language) && "precise";
  return id && !tried.includes(id) ? [id] : [];
}

function NoReader({ language }: { language: GameLanguage }) {
  const { t } = useLingui();
  const name = languageName(language);
  return (
    <p role="status">
      {isLanguageReader(language) || isMainLanguage(language)
        ? t`The reader for ${name} could not make out the stats. Try a sharper or closer image, or type the card's text.`
        : t`Pictures in ${name} cannot be read. Text can: type or paste the card's lines into the box above.`}
    </p>
  );
}

export function ReaderOffer({
  offer: { needs, tried, ...offer },
  onReady,
  onDismiss,
}: ReaderOfferProps) {
  const { t } = useLingui();
  const states = useSnapshot(readers);
  const [language, setLanguage] = useState(() => {
    const guess = browserGameLanguage();
    return offer.language ?? (isMainLanguage(guess) ? undefined : guess);
  });
  const offered =
    needs === "any" ? firstReaders() : needs === "language" ? readerFor(language, tried) : [needs];
  const isReady = offered.some((id) => states[id].is === "ready");
  const resume = useEffectEvent(onReady);
  useEffect(() => {
    if (isReady) resume();
  }, [isReady]);

  const title =
    needs === "any"
      ? t`Download a reader`
      : needs === "language"
        ? t`The stats are in another language`
        : t`Read it again, more precisely?`;
  return (
    <Panel title={title} actions={<IconButton icon={X} label={t`Dismiss`} onClick={onDismiss} />}>
      {needs === "any" && (
        <p className="hint">{t`Images are read on this device. One download, and it works offline.`}</p>
      )}
      {needs === "language" && (
        <SelectField
          label={t`Your game's language`}
          value={language}
          onChange={setLanguage}
          choices={[
            ...(language ? [] : [{ value: undefined, label: t`Choose…` }]),
            ...GAME_LANGUAGES.map((value) => ({ value, label: languageName(value) })).sort((a, b) =>
              compareNames(a.label, b.label),
            ),
          ]}
        />
      )}
      {offered.length > 0 ? (
        <ul className="rows">
          {offered.map((id, index) => (
            <ReaderRow key={id} id={id} look={index === 0 ? "primary" : undefined} />
          ))}
        </ul>
      ) : (
        language && <NoReader language={language} />
      )}
    </Panel>
  );
}
