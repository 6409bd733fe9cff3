import type { Palette } from "#engine/tools/colour/palette.ts";
import { decodeJson } from "#net/decode-json.ts";
import { loadGameFile } from "./data-file.ts";

export const loadPalettes = () => loadGameFile("palettes", decodeJson<Palette[]>);
