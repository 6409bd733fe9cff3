import type {
  Acquisition,
  Acquisitions,
  RelicDrop,
  WeaponPart,
} from "#engine/model/catalogue/acquisition.ts";
import type { CatalogueData } from "#engine/model/catalogue/catalogue.ts";
import { slugOf } from "#engine/rivens/prices/market.ts";
import { groupBy } from "#engine/shared/lists.ts";
import { sum } from "#engine/shared/numbers.ts";
import { CHINESE_LOCALES, type ChineseLocale, fromSimplified } from "../chinese.ts";
import type { Sources } from "./compile.ts";
import { likeliestDrops } from "./drops.ts";
import { encodeJson } from "./encode.ts";
import { chinaServerName } from "./names.ts";
import {
  gameName,
  plainName,
  type RawComponent,
  type RawItem,
  type RawWeapon,
  readPackage,
  type Translations,
} from "./package.ts";
import { readTable } from "./tables.ts";
import { unitTable } from "./units.ts";

const PLACES_FOR_A_PART = 6;
const PLACES_FOR_A_RELIC = 3;
const RELIC = /^(.+) Relic(?: \(\w+\))?$/;

const table = readTable<Record<"marketSlugs" | "parts", Record<string, string>>>("acquisition");

const isPart = ({ uniqueName, name }: RawComponent) =>
  name === "Blueprint" || uniqueName.includes("/Recipes/");

/** The relics that still drop, by name. The package has a row for each refinement, so only Intact is kept. */
const readLiveRelics = () =>
  new Map(
    readPackage<(RawItem & { vaulted?: boolean })[]>("Relics")
      .filter(({ name, vaulted }) => vaulted === false && name.endsWith(" Intact"))
      .map((raw) => [raw.name.replace(/ Intact$/, ""), raw]),
  );

type LiveRelics = ReturnType<typeof readLiveRelics>;

/** A recipe that takes two of a weapon lists it twice. */
const counted = (components: RawComponent[]) =>
  groupBy(components, ({ uniqueName }) => uniqueName).map((same) => ({
    raw: same[0],
    name: gameName(same[0].name),
    count: sum(same.map(({ itemCount }) => itemCount)),
  }));

type RawPrime = Pick<RawWeapon, "name" | "components" | "vaulted" | "vaultDate">;

function sourcesOfPart(weapon: RawPrime, part: RawComponent, live: LiveRelics) {
  // War Blade is a part of Broken War, and has no other name.
  const names = [`${weapon.name} ${part.name}`, ...(part.name.includes(" ") ? [part.name] : [])];
  const drops = likeliestDrops(
    part,
    names.flatMap((name) => [name, `${name} Blueprint`]),
  );
  const chanceIn = (place: string) => drops.find((drop) => drop.place === place)?.chance ?? 0;
  const relics = [...new Set(drops.flatMap(({ place }) => RELIC.exec(place)?.[1] ?? []))].map(
    (relic): RelicDrop => ({
      relic,
      intact: chanceIn(`${relic} Relic`),
      radiant: chanceIn(`${relic} Relic (Radiant)`),
      isVaulted: !live.has(relic),
    }),
  );
  return {
    drops: drops.filter(({ place }) => !RELIC.test(place)).slice(0, PLACES_FOR_A_PART),
    relics: relics.sort(
      (a, b) =>
        Number(a.isVaulted) - Number(b.isVaulted) ||
        a.relic.localeCompare(b.relic, "en", { numeric: true }),
    ),
  };
}

function marketSlugOf({ name, components = [], tradable }: RawWeapon): string | undefined {
  const slug = slugOf(name);
  const isSet = components.filter((part) => isPart(part) && part.tradable).length > 1;
  return table.marketSlugs[slug] ?? (isSet ? `${slug}_set` : tradable ? slug : undefined);
}

/** The package's own flag lags behind its relics, so they decide wherever an item has any. */
function vaultOf(raw: RawPrime, live: LiveRelics): Pick<Acquisition, "isVaulted" | "vaultedOn"> {
  const parts = (raw.components ?? []).filter(isPart);
  const relics = parts.flatMap((part) => sourcesOfPart(raw, part, live).relics);
  const isVaulted = relics.length > 0 ? relics.every((relic) => relic.isVaulted) : raw.vaulted;
  return { isVaulted, vaultedOn: isVaulted ? raw.vaultDate : undefined };
}

/** A sentinel's weapon has no relics of its own: it comes with the sentinel. */
function primeSentinelOf({ name }: RawWeapon, { units }: Sources): RawPrime | undefined {
  if (!name.includes("Prime")) return undefined;
  const plain = name.replace(/ ?Prime ?/, "");
  const sentinel = Object.keys(unitTable.weapons).find((own) => unitTable.weapons[own] === plain);
  return units.find(({ raw }) => raw.name === `${sentinel} Prime`)?.raw;
}

function acquisitionOf(raw: RawWeapon, live: LiveRelics, sources: Sources): Acquisition {
  const { components = [], buildPrice, buildTime } = raw;
  return {
    releasedOn: raw.releaseDate,
    wikiPage: raw.wikiaUrl && decodeURIComponent(raw.wikiaUrl.replace(/^.*?\/w\//, "")),
    marketSlug: marketSlugOf(raw),
    ...vaultOf(primeSentinelOf(raw, sources) ?? raw, live),
    platinum: raw.marketCost,
    blueprintCredits: raw.bpCost,
    // The game's export also has recipes of a blueprint alone, for weapons that nobody crafts.
    foundry:
      buildPrice && buildTime && components.length > 1
        ? { credits: buildPrice, hours: buildTime / 3600 }
        : undefined,
    drops: likeliestDrops(raw, [raw.name]).slice(0, PLACES_FOR_A_PART),
    parts: counted(components.filter(isPart))
      .sort((a, b) => Number(b.name === "Blueprint") - Number(a.name === "Blueprint"))
      .map(
        ({ raw: part, name, count }): WeaponPart => ({
          name,
          count,
          ducats: part.ducats,
          ...sourcesOfPart(raw, part, live),
        }),
      )
      .filter(({ drops, relics }) => components.length > 1 || drops.length + relics.length > 0),
    resources: counted(components.filter((part) => !isPart(part))).map(({ name, count }) => ({
      name,
      count,
    })),
  };
}

function namesIn(locale: ChineseLocale, components: RawComponent[], translations: Translations) {
  function translate(raw: RawComponent): string | undefined {
    if (isPart(raw)) return table.parts[raw.name] && fromSimplified(table.parts[raw.name], locale);
    const name = translations[raw.uniqueName]?.[locale === "zh-TW" ? "tc" : "zh"]?.name;
    return (
      name && (locale === "zh-CY" ? chinaServerName(raw.name, plainName(name)) : plainName(name))
    );
  }
  return Object.fromEntries(counted(components).map(({ raw, name }) => [name, translate(raw)]));
}

export function compileAcquisitions(
  sources: Sources,
  catalogue: CatalogueData,
  translations: Translations,
): Acquisitions {
  const live = readLiveRelics();
  const byName = new Map(sources.weapons.map(({ raw }) => [gameName(raw.name), raw]));
  const components = sources.weapons.flatMap(({ raw }) => raw.components ?? []);
  return {
    weapons: Object.fromEntries(
      catalogue.weapons.map(({ id, name }) => {
        const raw = byName.get(name);
        return [id, raw && acquisitionOf(raw, live, sources)];
      }),
    ),
    relicDrops: Object.fromEntries(
      [...live].map(([relic, raw]) => [
        relic,
        likeliestDrops(raw, [`${relic} Relic`]).slice(0, PLACES_FOR_A_RELIC),
      ]),
    ),
    names: Object.fromEntries(
      CHINESE_LOCALES.map((locale) => [locale, namesIn(locale, components, translations)]),
    ),
  };
}

export const acquisitionFiles = (...inputs: Parameters<typeof compileAcquisitions>) => ({
  acquisitions: encodeJson(compileAcquisitions(...inputs)),
});
