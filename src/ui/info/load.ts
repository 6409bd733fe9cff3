import type { Acquisitions } from "#engine/catalogue/acquisition.ts";
import { decodeJson } from "#net/decode-json.ts";
import { loadGameFile } from "../game/data-file.ts";

let acquisitions: Promise<Acquisitions> | undefined;

export function loadAcquisitions(): Promise<Acquisitions> {
  acquisitions ??= loadGameFile("acquisitions", decodeJson<Acquisitions>);
  return acquisitions;
}
