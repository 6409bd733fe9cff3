/** Each choice is a preference of its own, so that picking a colour in one tab never undoes a list made in another. */
import { choicesFrom, type PaletteChoices, PaletteChoicesSchema } from "#engine/colour/stored.ts";
import { readPreference, writePreference } from "./preferences.ts";

const FORMAT = 1;

const idOf = (choice: string) => `palette.${FORMAT}.${choice}`;

export async function readPaletteChoices(): Promise<PaletteChoices> {
  const entries = Object.keys(PaletteChoicesSchema.entries).map(async (choice) => [
    choice,
    await readPreference(idOf(choice)),
  ]);
  return choicesFrom(Object.fromEntries(await Promise.all(entries)));
}

export const writePaletteChoices = (change: Partial<PaletteChoices>) =>
  Promise.all(
    Object.entries(change).map(([choice, value]) => writePreference(idOf(choice), value)),
  );
