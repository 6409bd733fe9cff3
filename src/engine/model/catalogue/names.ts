import type { RankText } from "./types.ts";

export interface Translated {
  name: string;
  /** In pinyin. Empty outside Chinese. */
  initials: string;
  /** What else search finds it by: its pinyin, and its name in the other Chinese client. */
  others: string[];
}

/** One language's names. Mods and arcanes are keyed by link key, all else by its English name. */
export interface Names {
  mods: Record<string, Translated & { text: RankText[] }>;
  items: Record<string, Translated & { alias: string }>;
  /** Attacks and classes. */
  terms: Record<string, string>;
  buffs: Record<string, string>;
  enemies: Record<string, string>;
  /** Planets, nodes, mission types and syndicates, by `nameKey` of the English. */
  places: Record<string, string>;
  /** For Chinese, the Simplified form of each Traditional character. */
  simplified: Record<string, string>;
}
