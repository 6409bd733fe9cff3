import { PaletteChoicesSchema } from "#engine/tools/colour/stored.ts";
import { definePreference, recordEach } from "./preferences.ts";

export const PALETTE_CHOICES = definePreference(
  recordEach("preferences", "palette.1."),
  PaletteChoicesSchema,
);
