import type { Mod, Names } from "#engine/model/catalogue/types.ts";
import type { AnyStat, Source } from "#engine/model/effects/effects.ts";

export type GameNames = ReturnType<typeof gameNames>;

/** Looks names up in one language. What has no translation keeps its English name. */
export function gameNames(names: Names | undefined) {
  const term = (english: string) => names?.terms[english] ?? names?.items[english]?.name ?? english;
  const item = (english: string) => names?.items[english]?.name ?? term(english);
  const mod = ({ key, name }: Pick<Mod, "key" | "name">) => names?.mods[key]?.name ?? term(name);
  const buff = (english: string) => names?.buffs[english] ?? term(english);
  return {
    /** Weapons, frames, companions and parts. */
    item,
    /** Attacks and classes. */
    term,
    mod,
    buff,
    enemy: (english: string) => names?.enemies[english] ?? english,
    source: (source: Source<AnyStat>) =>
      source.kind === "mod"
        ? mod(source)
        : { buff, weapon: item, perk: term }[source.kind](source.name),
    lines: ({ key, text }: Mod, rank: number) =>
      (names?.mods[key]?.text ?? text)[rank]?.lines ?? [],
    /** The translated name, alias and initials, for search. */
    itemSearch: (english: string) => names?.items[english],
    modSearch: ({ key }: Mod) => names?.mods[key],
  };
}
