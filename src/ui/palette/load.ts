import type { Palette } from "#engine/colour/palette.ts";
import { decodeJson } from "#net/decode-json.ts";
import { loadGameFile } from "../game/data-file.ts";
import { choices } from "./choices.ts";

export async function loadPaletteTools(): Promise<Palette[]> {
  const [palettes] = await Promise.all([
    loadGameFile("palettes", decodeJson<Palette[]>),
    choices.loaded,
  ]);
  return palettes;
}
