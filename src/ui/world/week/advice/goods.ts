import type { TypePaths } from "#engine/import/type-paths.ts";
import { goodOf } from "#engine/model/arsenal/on-offer.ts";
import type { Ware } from "#engine/world/world-state.ts";
import { decodeJson } from "#net/decode-json.ts";
import { loadGameFile } from "#ui/game/data/data-file.ts";
import { loadGameData } from "#ui/game/data/load.ts";

let paths: Promise<TypePaths> | undefined;

/** Each ware with the mod, weapon or frame that it is. */
export async function withGoods(wares: readonly Ware[]) {
  paths ??= loadGameFile("type-paths", decodeJson<TypePaths>);
  const [{ catalogue }, known] = await Promise.all([loadGameData(), paths]);
  return wares.map((ware) => ({ ...ware, good: goodOf(catalogue, known, ware) }));
}
