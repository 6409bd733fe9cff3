import type { Stage } from "#engine/model/catalogue/types.ts";
import { loadGameData } from "#ui/game/data/load.ts";
import { choosePreset } from "#ui/game/owning/choose-preset.ts";
import { loadSettings } from "#ui/shared/storage/settings.ts";

/** Sets the mods owned and the fight. Gives false if they could not be saved. */
export async function chooseStage(stage: Stage) {
  const [{ catalogue }] = await Promise.all([loadGameData(), loadSettings()]);
  return choosePreset(stage, catalogue);
}
