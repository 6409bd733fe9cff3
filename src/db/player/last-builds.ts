/** An item's configs A, B and C. Each is its own record, so an edit never overwrites another config. */

import { familyOfItem } from "#engine/model/items/item-family.ts";
import { writeAtOnce } from "../at-once.ts";
import { database, type StoredBuild } from "../database.ts";

export const CONFIGS = ["A", "B", "C"] as const;
export type Config = (typeof CONFIGS)[number];

export type StoredConfigs = Partial<Record<Config, StoredBuild>>;

export const keyOfConfig = (itemId: string, config: Config) =>
  config === "A" ? itemId : `${itemId}#${config}`;

export const itemIdIn = ({ weaponId }: StoredBuild) => weaponId.split("#")[0];

export async function readConfigs(itemId: string): Promise<StoredConfigs> {
  const records = await database.lastBuilds.bulkGet(
    CONFIGS.map((config) => keyOfConfig(itemId, config)),
  );
  return Object.fromEntries(
    CONFIGS.flatMap((config, index) => (records[index] ? [[config, records[index]]] : [])),
  );
}

/** The config that was edited last. */
export const latestOf = (configs: StoredConfigs): Config =>
  CONFIGS.reduce((latest, config) =>
    (configs[config]?.updatedAt ?? -1) > (configs[latest]?.updatedAt ?? -1) ? config : latest,
  );

export const writeConfig = (
  itemId: string,
  config: Config,
  address: string,
  updatedAt = Date.now(),
) =>
  writeAtOnce("lastBuilds", () =>
    database.lastBuilds.put({ weaponId: keyOfConfig(itemId, config), address, updatedAt }),
  );

export const deleteConfig = (itemId: string, config: Config) =>
  database.lastBuilds.delete(keyOfConfig(itemId, config));

/** Among the items whose id starts with `prefix`, the one that was edited last, or else saved last. */
export async function latestItemStarting(prefix: string): Promise<string | undefined> {
  const [edited, saved] = await Promise.all(
    [database.lastBuilds.where(":id"), database.savedBuilds.where("weaponId")].map((ids) =>
      ids.startsWith(prefix).sortBy("updatedAt"),
    ),
  );
  return [...saved, ...edited].map(itemIdIn).at(-1);
}

/** Each item once, with its latest config and parts. An imported config counts once it is edited. */
export function listRecentBuilds(
  count: number,
  isWanted: (build: StoredBuild) => boolean = () => true,
) {
  const seen = new Set<string>();
  function isFirstOfItem(build: StoredBuild): boolean {
    const itemId = familyOfItem(itemIdIn(build));
    return !seen.has(itemId) && Boolean(seen.add(itemId));
  }
  return database.lastBuilds
    .orderBy("updatedAt")
    .reverse()
    .filter((build) => !build.imported && isWanted(build) && isFirstOfItem(build))
    .limit(count)
    .toArray();
}
