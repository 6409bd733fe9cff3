import type { Palette } from "#engine/colour/palette.ts";
import { loadGameFile } from "../game/data-file.ts";
import { loadChoices } from "./choices.ts";

const decode = (bytes: Uint8Array): Palette[] => JSON.parse(new TextDecoder().decode(bytes));

export async function loadPaletteTools(): Promise<Palette[]> {
  const [palettes] = await Promise.all([loadGameFile("palettes", decode), loadChoices()]);
  return palettes;
}
