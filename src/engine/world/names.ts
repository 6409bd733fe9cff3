import { ownEntry } from "#engine/shared/records.ts";
import { nameKey } from "#engine/shared/text.ts";

/** One language's data file. */
export interface WorldNameTable {
  /** By node id, in English: its name, and its usual mission type and faction. */
  nodes: Record<string, { node: string; type?: string; faction?: string }>;
  /** By `nameKey` of the English, since the feed's capitals and apostrophes come and go. In English, the real names for those that the feed makes up. */
  terms: Record<string, string>;
}

export const NO_WORLD_NAMES: WorldNameTable = { nodes: {}, terms: {} };

/** What the game adds later is often a known name in one of these patterns: a blueprint, a pack, a numbered act, a node. */
const FRAMES = [/^(.+) (Blueprint|Single Pack|Dual Pack)$/, /^(.+) ([IVXL]+)$/, /^(.+) \((.+)\)$/];

/** The feed's English in the table's language. What has no translation stays English. */
export function translate({ terms }: WorldNameTable, english: string): string {
  const lookUp = (text: string) => ownEntry(terms, nameKey(text));
  const [, ...parts] = FRAMES.map((frame) => frame.exec(english)).find(Boolean) ?? [];
  const [head, tail] = parts.map((part) => lookUp(part) ?? part);
  const framed = head && (english.endsWith(")") ? `${head} (${tail})` : `${head} ${tail}`);
  return lookUp(english) ?? framed ?? english;
}
