/** What the player has named or kept. */

import { t } from "@lingui/core/macro";
import { Bookmark, CalendarCheck, Gem, Music, Shield } from "lucide-react";
import { readChecklist } from "#db/player/checklist.ts";
import { listOwnedItems } from "#db/player/items.ts";
import { itemIdIn, listRecentBuilds } from "#db/player/last-builds.ts";
import { listLoadouts } from "#db/player/loadouts.ts";
import { listCollection, presentCode } from "#db/player/rivens.ts";
import { listSavedBuilds } from "#db/player/saved-builds.ts";
import { listSongs } from "#db/player/songs.ts";
import { familyOfItem } from "#engine/model/items/item-family.ts";
import { rolledStats } from "#engine/rivens/card/riven.ts";
import { readRivenCode } from "#engine/rivens/card/riven-code.ts";
import { linkTo } from "#ui/game/builds/link-to.ts";
import type { GameData } from "#ui/game/data/load.ts";
import { rivenStatLabel, rivenTitle } from "#ui/game/labels/rivens.ts";
import type { Result } from "./result.ts";

export async function readOwn() {
  const [builds, loadouts, rivens, songs, { tasks }, items, edited] = await Promise.all([
    listSavedBuilds(),
    listLoadouts(),
    listCollection(),
    listSongs(),
    readChecklist(),
    listOwnedItems(),
    listRecentBuilds(Number.POSITIVE_INFINITY),
  ]);
  /** The addresses of the items that they own or have built. */
  const itemIds = [...items.map(({ id }) => id), ...edited.map(itemIdIn)];
  return { builds, loadouts, rivens, songs, tasks, itemIds };
}

export type Own = Awaited<ReturnType<typeof readOwn>>;

/** `items` are the catalogue's, by which a build or a loadout is found too. */
export function ownResults(game: GameData, items: readonly Result[], own: Own): Result[] {
  const { catalogue, names } = game;
  const { builds, loadouts, rivens, songs, tasks } = own;
  const byFamily = new Map(items.map((item) => [familyOfItem(item.key), item]));
  function inTags(itemIds: string[]) {
    const held = itemIds.flatMap((id) => byFamily.get(familyOfItem(id)) ?? []);
    return {
      tags: held.map(({ name }) => name).join(" · "),
      keywords: held.map(({ alias, initials = "" }) => `${alias} ${initials}`).join(" "),
    };
  }
  const results: (Omit<Result, "alias"> | undefined)[] = [
    ...builds.map(({ id, name, address, weaponId }) => ({
      ...inTags([weaponId]),
      key: `build ${id}`,
      name,
      type: t`Build`,
      icon: Bookmark,
      link: linkTo(address),
    })),
    ...loadouts.map(({ id, name, pieces }) => ({
      ...inTags(Object.values(pieces).map(({ itemId }) => itemId)),
      key: `loadout ${id}`,
      name,
      type: t`Loadout`,
      icon: Shield,
      link: { to: "/loadout/$", params: { _splat: id } } as const,
    })),
    ...rivens.map((kept) => {
      const code = presentCode(kept);
      const read = readRivenCode(catalogue, code);
      if (!read.ok) return undefined;
      const riven = read.value;
      const { initials, others } = names.itemSearch(riven.family);
      return {
        key: `riven ${kept.id}`,
        name: rivenTitle(game, riven),
        tags: rolledStats(riven)
          .map(({ stat }) => rivenStatLabel(stat))
          .join(" · "),
        keywords: [riven.family, initials, ...others, kept.note, t`riven card`].join(" "),
        type: t`Riven`,
        icon: Gem,
        link: { to: "/riven/$", params: { _splat: code }, search: { on: kept.variant } } as const,
      };
    }),
    ...songs.map((song) => ({
      key: `song ${song.id}`,
      name: song.name || t`Untitled song`,
      tags: "",
      keywords: t`Shawzin`,
      type: t`Song`,
      icon: Music,
      link: { to: "/music" } as const,
      async prepare() {
        (await import("#ui/tools/music/song/open-song.ts")).openStoredSong(song.id, song);
      },
    })),
    ...tasks.map(({ id, name }) => ({
      key: `task ${id}`,
      name,
      tags: t`This week`,
      keywords: "",
      type: t`My task`,
      icon: CalendarCheck,
      link: { to: "/week" } as const,
    })),
  ];
  // A key starts with the English for its type.
  return results.flatMap((result) => {
    if (!result) return [];
    const { keywords, type, key } = result;
    return { ...result, alias: "", keywords: `${keywords} ${type} ${key.split(" ")[0]}` };
  });
}
