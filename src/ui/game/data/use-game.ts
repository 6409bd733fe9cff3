import { usePerLocale } from "#ui/shared/i18n/per-locale.ts";
import { loadGameData } from "./load.ts";

/** The catalogue, and its names in the player's language. Suspends until they are there. */
export const useGame = () => usePerLocale(loadGameData);
