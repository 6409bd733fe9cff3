import { placeIn } from "#engine/model/catalogue/drops.ts";
import type { Names, Translated } from "#engine/model/catalogue/names.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import type { AnyStat, Source } from "#engine/model/effects/effects.ts";

export type GameNames = ReturnType<typeof gameNames>;

/**
 * Looks names up. `game` is in the language of the player's game, and has what the game itself
 * names. `ours` is in the interface's, and has the rest. What has no translation keeps its English name.
 */
export function gameNames(ours: Names | undefined, game: Names | undefined, language?: string) {
  const term = (english: string) => ours?.terms[english] ?? game?.items[english]?.name ?? english;
  const item = (english: string) => game?.items[english]?.name ?? game?.terms[english] ?? english;
  const mod = ({ key, name }: Pick<Mod, "key" | "name">) => game?.mods[key]?.name ?? item(name);
  const buff = (english: string) => game?.buffs[english] ?? term(english);

  /** The interface's name finds an item too, though it is not shown. */
  function searched<Own extends Translated>(find: (names: Names) => Own | undefined) {
    const [shown, other] = [game, ours === game ? undefined : ours].map((own) => own && find(own));
    const others = other ? [other.name, other.initials, ...other.others] : [];
    return { ...shown, others: [...(shown?.others ?? []), ...others] };
  }

  return {
    /** The tag of the names' language, where it is not the page's. */
    language,
    /** Weapons, frames, companions and parts. */
    item,
    /** Attacks and classes. */
    term,
    mod,
    buff,
    enemy: (english: string) => ours?.enemies[english] ?? english,
    /** Where something drops. */
    place: (english: string) => (game ? placeIn(game, english) : english),
    source: (source: Source<AnyStat>) =>
      source.kind === "mod"
        ? mod(source)
        : { buff, weapon: item, perk: term }[source.kind](source.name),
    lines: ({ key, text }: Mod, rank: number) =>
      (game?.mods[key]?.text[rank] ?? text[rank])?.lines ?? [],
    /** The translated name, and whatever else search finds it by. */
    itemSearch: (english: string) => searched(({ items }) => items[english]),
    modSearch: ({ key }: Mod) => searched(({ mods }) => mods[key]),
    simplified: { ...ours?.simplified, ...game?.simplified },
  };
}
