import { database, type StoredBuild } from "./database.ts";

export const readLastBuild = (weaponId: string) => database.lastBuilds.get(weaponId);

export const writeLastBuild = (weaponId: string, address: string) =>
  database.lastBuilds.put({ weaponId, address, updatedAt: Date.now() });

export const listRecentBuilds = (
  count: number,
  isWanted: (build: StoredBuild) => boolean = () => true,
) => database.lastBuilds.orderBy("updatedAt").reverse().filter(isWanted).limit(count).toArray();
