import { language } from "../i18n/language.ts";

/** For routes that need the catalogue: it loads beside their code, and stays out of the first screen's. */
export async function loadGameForRoute(): Promise<void> {
  const { loadGameData } = await import("./load.ts");
  await loadGameData(language.active);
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
