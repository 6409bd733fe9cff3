/** The names of items in the language chosen for them. While none is chosen, they follow the interface. */

import { t } from "@lingui/core/macro";
import { proxy, ref } from "valtio";
import { subscribeKey } from "valtio/utils";
import { readFile } from "#db/caches/files.ts";
import { decodeNames } from "#engine/model/catalogue/codec.ts";
import {
  NAME_LANGUAGES,
  type NameLanguage,
  nameLanguageOf,
} from "#engine/model/catalogue/languages.ts";
import type { Names } from "#engine/model/catalogue/names.ts";
import { readOrSkip } from "#ui/shared/storage/reading.ts";
import { changeSettings, loadSettings, settings } from "#ui/shared/storage/settings.ts";
import { showError } from "#ui/shared/toasts.ts";
import { keepChosenNames } from "#workers/background/names-file.ts";
import { loadFile } from "./data-file.ts";

export interface Chosen {
  language: NameLanguage;
  /** Undefined for English. */
  names: Names | undefined;
}

/** `shown` changes only once its file is there, so that no page goes blank for a download. */
export const chosenNames = proxy<{ shown?: Chosen; missing?: NameLanguage }>({});

/** These files are not in the offline copy, so the stored one comes first, even an earlier version's. */
export async function readChosenNames(language: NameLanguage): Promise<Chosen> {
  if (language === "en") return { language, names: undefined };
  const stored = await readOrSkip(async () => {
    const file = await readFile(language);
    return file && decodeNames(file.bytes);
  });
  return { language, names: stored ?? (await loadFile(language, decodeNames)) };
}

export function describeMissing(language: NameLanguage): string {
  const name = NAME_LANGUAGES[language];
  return t`The names in ${name} could not be downloaded. Check your connection.`;
}

async function followNames(): Promise<void> {
  const language = nameLanguageOf(settings.names);
  const isShown = language === chosenNames.shown?.language;
  const chosen = isShown
    ? chosenNames.shown
    : language && (await readChosenNames(language).catch(() => {}));
  if (language !== nameLanguageOf(settings.names)) return;
  const missing = chosen ? undefined : language;
  if (missing && missing !== chosenNames.missing) showError(describeMissing(missing));
  chosenNames.missing = missing;
  if (!missing) chosenNames.shown = chosen ? ref(chosen) : undefined;
}

async function start(): Promise<void> {
  await loadSettings();
  subscribeKey(settings, "names", followNames);
  addEventListener("online", followNames);
  await readOrSkip(followNames);
  // After an update, the next start has the new file. Until then the old one does.
  if (chosenNames.shown) keepChosenNames().catch(() => {});
}

let started: Promise<void> | undefined;

/** Resolves once the chosen names are there, have failed or are late. */
export const loadChosenNames = () => (started ??= start());

/** Rejects, and leaves the setting as it was, if the file cannot be had. */
export async function chooseNames(language: NameLanguage | undefined, signal: AbortSignal) {
  const chosen = language && (await readChosenNames(language));
  signal.throwIfAborted();
  Object.assign(chosenNames, { shown: chosen && ref(chosen), missing: undefined });
  changeSettings({ names: language });
}
