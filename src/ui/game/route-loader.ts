import { language } from "../i18n/language.ts";
import { loadSettings } from "../settings/settings.ts";

/** For routes that need the catalogue: it loads beside their code, and stays out of the first screen's. */
export async function loadGameForRoute(): Promise<void> {
  await Promise.all([
    import("./load.ts").then(({ loadGameData }) => loadGameData(language.active)),
    loadSettings(),
  ]);
}

export async function loadGameAndAbilities(): Promise<void> {
  await Promise.all([
    loadGameForRoute(),
    import("../abilities/load.ts").then(({ loadAbilities }) => loadAbilities()),
  ]);
}

export async function loadGameAndAcquisitions() {
  const [acquisitions] = await Promise.all([
    import("../info/load.ts").then(({ loadAcquisitions }) => loadAcquisitions()),
    loadGameForRoute(),
  ]);
  return acquisitions;
}
