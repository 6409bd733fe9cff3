import type { Acquisitions } from "#engine/model/catalogue/acquisition.ts";
import { decodeJson } from "#net/decode-json.ts";
import { loadGameFile } from "./data-file.ts";

let acquisitions: Promise<Acquisitions> | undefined;

export function loadAcquisitions(): Promise<Acquisitions> {
  acquisitions ??= loadGameFile("acquisitions", decodeJson<Acquisitions>);
  return acquisitions;
}
