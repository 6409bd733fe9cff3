import { useSnapshot } from "valtio";
import { usePerLocale } from "#ui/shared/i18n/per-locale.ts";
import { type Chosen, chosenNames } from "./chosen-names.ts";
import { gameOf, loadGameFiles } from "./load.ts";

/** The catalogue, and its names in the player's language. Suspends until they are there. */
export const useGame = () =>
  gameOf(usePerLocale(loadGameFiles), useSnapshot(chosenNames).shown as Chosen | undefined);
