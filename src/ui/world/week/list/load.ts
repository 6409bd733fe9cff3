import { loadWorldNames } from "#ui/game/data/world-names.ts";
import { perLocale } from "#ui/shared/i18n/per-locale.ts";
import { feedRestored } from "../../feed/feed.ts";
import { loadItemNames } from "../../feed/item-names.ts";
import { checklistLoaded, rowsLoaded } from "./store.ts";

/** Reads what is stored first, so that the list opens in its order and nothing moves. */
export const loadWeek = perLocale((locale) =>
  Promise.all([
    feedRestored,
    checklistLoaded,
    rowsLoaded,
    loadWorldNames(locale),
    loadItemNames(locale),
  ]),
);
