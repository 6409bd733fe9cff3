import { database, type SavedBuild } from "./database.ts";
import { newId } from "./ids.ts";

export const MAX_NAME_LENGTH = 80;

/** Newest first; of one weapon, or of all. */
export function listSavedBuilds(weaponId?: string): Promise<SavedBuild[]> {
  const { savedBuilds } = database;
  return (weaponId === undefined ? savedBuilds.toCollection() : savedBuilds.where({ weaponId }))
    .reverse()
    .sortBy("updatedAt");
}

/** Replaces the weapon's build of the same name, and returns the one replaced. */
export const saveBuild = (build: Pick<SavedBuild, "weaponId" | "name" | "address">) =>
  database.transaction("rw", database.savedBuilds, async () => {
    const siblings = await listSavedBuilds(build.weaponId);
    const replaced = siblings.find(({ name }) => name.toLowerCase() === build.name.toLowerCase());
    await database.savedBuilds.put({
      ...build,
      id: replaced?.id ?? newId(),
      updatedAt: Date.now(),
    });
    return replaced;
  });

export const deleteSavedBuild = (id: string) => database.savedBuilds.delete(id);
