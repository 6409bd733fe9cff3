import { listOwnedItems } from "#db/player/items.ts";
import { itemIdIn, listRecentBuilds } from "#db/player/last-builds.ts";
import { listSavedBuilds } from "#db/player/saved-builds.ts";
import { type AnyBuild, isUnitBuild } from "#engine/model/builds/any-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { equippedIn } from "#engine/model/slots/slots.ts";
import { openAnyBuild } from "#ui/game/builds/any-build.ts";
import { KEEPING_WEAPONS } from "#ui/game/builds/open-weapon.ts";
import { itemIdOf, storedAddressOf } from "#ui/game/builds/stored.ts";
import { readOwnBuilds } from "#ui/game/owning/own-builds.ts";

export interface NamedBuild {
  build: AnyBuild;
  /** A saved build's name. */
  name?: string;
}

/** Every build of the player's that has a mod in it, in their fight. The loadouts' weapons come first. */
export async function readAllBuilds(catalogue: Catalogue): Promise<NamedBuild[]> {
  const [weapons, items, edited, saved] = await Promise.all([
    readOwnBuilds(catalogue),
    listOwnedItems(),
    listRecentBuilds(Number.POSITIVE_INFINITY),
    listSavedBuilds(),
  ]);
  const itemIds = new Set([...edited.map(itemIdIn), ...items.map(({ id }) => id)]);
  for (const { build } of weapons) itemIds.delete(itemIdOf(build));

  async function open(address: string, name?: string): Promise<NamedBuild[]> {
    const opened = await openAnyBuild(catalogue, address);
    if (!opened.ok) return [];
    const { build } = opened.value;
    // A saved build opens in the fight that it was saved in.
    const inFight = name && !isUnitBuild(build) && KEEPING_WEAPONS.asOwn?.(catalogue, build, false);
    return [{ build: (await inFight) || build, name }];
  }
  const others = await Promise.all([
    ...[...itemIds].map((id) => open(id)),
    ...saved.map(({ address, name }) => open(address, name)),
  ]);
  const all: NamedBuild[] = [...weapons.map(({ build }) => ({ build })), ...others.flat()];
  // A build that was saved and not edited since is one row, under its name.
  const distinct = new Map(all.map((own) => [storedAddressOf(own.build), own]));
  return [...distinct.values()].filter(({ build }) => equippedIn(build.slots).length > 0);
}
