import { familyOfItem } from "#engine/links/item-family.ts";
import { groupBy } from "#engine/lists.ts";
import { isSameName, withDistinctNames } from "#engine/sync/namesakes.ts";
import { database, type SavedBuild } from "./database.ts";
import { newId } from "./ids.ts";

export const MAX_NAME_LENGTH = 80;

const isTwin = (a: SavedBuild, b: SavedBuild) =>
  a.address === b.address && isSameName(a.name, b.name);

/** With any other parts too. */
const buildsOf = async (itemId: string) =>
  (await database.savedBuilds.where("weaponId").startsWith(familyOfItem(itemId)).toArray()).filter(
    ({ weaponId }) => familyOfItem(weaponId) === familyOfItem(itemId),
  );

/** Newest first; of one item, or of all. A build saved alike on two devices is listed once. */
export async function listSavedBuilds(itemId?: string): Promise<SavedBuild[]> {
  const builds = await (itemId === undefined ? database.savedBuilds.toArray() : buildsOf(itemId));
  return groupBy(builds, ({ weaponId }) => familyOfItem(weaponId))
    .flatMap((own) =>
      withDistinctNames(
        groupBy(own, ({ address, name }) => `${address} ${name.toLowerCase()}`).map(
          ([first]) => first,
        ),
      ),
    )
    .sort((a, b) => b.updatedAt - a.updatedAt);
}

export const deleteSavedBuild = (id: string) =>
  database.transaction("rw", database.savedBuilds, async () => {
    const build = await database.savedBuilds.get(id);
    const twins = build ? (await buildsOf(build.weaponId)).filter((own) => isTwin(own, build)) : [];
    await database.savedBuilds.bulkDelete(twins.map((twin) => twin.id));
  });

/** Replaces the item's build of the same name, and returns the one replaced. */
export const saveBuild = (build: Pick<SavedBuild, "weaponId" | "name" | "address">) =>
  database.transaction("rw", database.savedBuilds, async () => {
    const siblings = await listSavedBuilds(build.weaponId);
    const replaced = siblings.find(({ name }) => isSameName(name, build.name));
    if (replaced) await deleteSavedBuild(replaced.id);
    await database.savedBuilds.put({
      ...build,
      id: replaced?.id ?? newId(),
      updatedAt: Date.now(),
    });
    return replaced;
  });
