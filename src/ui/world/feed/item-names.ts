/** The names of the items that the world offers, in the language chosen for item names. */
import { useSnapshot } from "valtio";
import { loadWorldNames, type WorldNames } from "#ui/game/data/world-names.ts";
import type { Locale } from "#ui/shared/i18n/locales.ts";
import { perLocale, usePerLocale } from "#ui/shared/i18n/per-locale.ts";
import { loadSettings, settings } from "#ui/shared/storage/settings.ts";

type Loader = (locale?: Locale) => Promise<Pick<WorldNames, "name">>;

const loaders = new Map<string, Loader>();

function loaderFor(chosen: string | undefined): Loader {
  if (!chosen) return loadWorldNames;
  const read = (locale: Locale) =>
    import("./chosen-item-names.ts")
      .then(({ itemNamesIn }) => itemNamesIn(chosen, locale))
      .catch(() => loadWorldNames(locale));
  const loader = loaders.get(chosen) ?? perLocale(read);
  loaders.set(chosen, loader);
  return loader;
}

export async function loadItemNames(locale?: Locale): Promise<void> {
  await loadSettings();
  await loaderFor(settings.names)(locale);
}

export const useItemName = () => usePerLocale(loaderFor(useSnapshot(settings).names)).name;
