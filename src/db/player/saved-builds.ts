import { familyOfItem } from "#engine/model/items/item-family.ts";
import { groupBy } from "#engine/shared/lists.ts";
import { isSameName, withDistinctNames } from "#engine/sync/namesakes.ts";
import { database, type SavedBuild } from "../database.ts";
import { newId } from "../ids.ts";

/** The item's saved builds, including those with other modular parts. */
const buildsOf = async (itemId: string) =>
  (await database.savedBuilds.where("weaponId").startsWith(familyOfItem(itemId)).toArray()).filter(
    ({ weaponId }) => familyOfItem(weaponId) === familyOfItem(itemId),
  );

/** Newest first. A build saved alike on two devices is listed once. */
function asListed(builds: readonly SavedBuild[]): SavedBuild[] {
  return groupBy(builds, ({ weaponId }) => familyOfItem(weaponId))
    .map((own) => own.toSorted((a, b) => (a.id < b.id ? -1 : 1)))
    .flatMap((own) =>
      withDistinctNames(
        groupBy(own, ({ address, name }) => `${address} ${name.toLowerCase()}`).map(
          ([first]) => first,
        ),
        ({ updatedAt }) => updatedAt,
      ),
    )
    .sort((a, b) => b.updatedAt - a.updatedAt);
}

/** Of one item, or of all. */
export const listSavedBuilds = async (itemId?: string) =>
  asListed(await (itemId === undefined ? database.savedBuilds.toArray() : buildsOf(itemId)));

/** Stores an item's builds as they are listed, so that a "(2)" does not change when another row does. */
async function settle(itemId: string): Promise<SavedBuild[]> {
  const stored = await buildsOf(itemId);
  const listed = asListed(stored);
  for (const { id, name } of stored) {
    const row = listed.find((own) => own.id === id);
    if (!row) await database.savedBuilds.delete(id);
    else if (row.name !== name) await database.savedBuilds.put(row);
  }
  return listed;
}

export const deleteSavedBuild = (id: string) =>
  database.transaction("rw", database.savedBuilds, async () => {
    const build = await database.savedBuilds.get(id);
    if (build) await settle(build.weaponId);
    await database.savedBuilds.delete(id);
  });

/** Replaces the item's build of the same name, and returns the one replaced. */
export const saveBuild = (build: Pick<SavedBuild, "weaponId" | "name" | "address">) =>
  database.transaction("rw", database.savedBuilds, async () => {
    const replaced = (await settle(build.weaponId)).find(({ name }) =>
      isSameName(name, build.name),
    );
    await database.savedBuilds.put({
      ...build,
      id: replaced?.id ?? newId(),
      updatedAt: Date.now(),
    });
    return replaced;
  });
