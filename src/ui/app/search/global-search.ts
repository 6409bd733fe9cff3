import { t } from "@lingui/core/macro";
import type { Settings } from "#db/local/setting-choices.ts";
import type { Ranking } from "#engine/links/ranking.ts";
import { type Indexed, indexed } from "#engine/search/indexing.ts";
import { createMatcher, type Match } from "#engine/search/matcher.ts";
import { LINK_LIMIT, TEXT_LIMIT } from "#engine/shared/text.ts";
import type { GameData } from "#ui/game/data/load.ts";
import type { WorldNames } from "#ui/game/data/world-names.ts";
import { describeLinkLimit } from "#ui/game/labels/describe-effects.ts";
import { usageBy } from "#ui/game/search/matching.ts";
import { formatNumber } from "#ui/shared/i18n/format.ts";
import { type FoundFissures, fissureReader } from "./fissure-result.ts";
import { itemResults, modResults } from "./game-results.ts";
import { linkResult } from "./link-result.ts";
import { type Own, ownResults } from "./own-results.ts";
import { placeResults } from "./place-results.ts";
import type { Result } from "./result.ts";

const MAX_RESULTS = 12;

export interface Found {
  matches: Match<Result>[];
  /** Why there are no matches. */
  problem?: string;
}

const indexAll = (results: Result[], { names }: GameData) =>
  results.map((result) => indexed(result, names.simplified));

/** A few milliseconds of work. */
const BATCH = 200;

/**
 * The catalogue's part, which is the slow one to read and changes only with a language. `pause`
 * is called between its steps, so that the box can take keys meanwhile.
 */
export async function indexGame(game: GameData, ranking: Ranking, pause: () => Promise<unknown>) {
  async function inBatches(read: () => Result[]) {
    await pause();
    const results = read();
    const done: Indexed<Result>[] = [];
    while (done.length < results.length) {
      await pause();
      done.push(...indexAll(results.slice(done.length, done.length + BATCH), game));
    }
    return done;
  }
  const items = await inBatches(() => itemResults(game));
  return { game, items, mods: await inBatches(() => modResults(game, ranking)) };
}

export type GameIndex = Awaited<ReturnType<typeof indexGame>>;

interface Player extends Pick<Settings, "searchMods" | "rules"> {
  /** Undefined without storage. */
  own: Own | undefined;
  opened: readonly string[];
}

const unmarked = (item: Result): Match<Result> => ({
  item,
  spans: { name: [], alias: [], tags: [] },
});

/** The filtered fissures take the place of all of them. One word alone may also start a name, which then comes first. */
function withFissures(matches: Match<Result>[], { result, fields }: FoundFissures) {
  const others = matches.filter(({ item }) => item.key !== result.key);
  const place = matches.findIndex(({ item }) => item.key === result.key);
  return others.toSpliced(fields > 1 ? 0 : place < 0 ? others.length : place, 0, unmarked(result));
}

export function createSearch(
  { game, items, mods }: GameIndex,
  player: Player,
  worldName: WorldNames["name"],
) {
  const { own, searchMods } = player;
  const theirs = own
    ? ownResults(
        game,
        items.map(({ item }) => item),
        own,
      )
    : [];
  const entries = [
    ...items,
    ...(searchMods ? mods : []),
    ...indexAll([...placeResults(player.rules === "classic"), ...theirs], game),
  ];
  const kept = new Set([...(own?.itemIds ?? []), ...theirs.map(({ key }) => key)]);
  const match = createMatcher(entries, game.names.simplified, usageBy(player.opened, kept));
  const readFissures = fissureReader(worldName, game.names.simplified);
  const refused = (problem: string) => ({ matches: [], problem });

  return (text: string): Found => {
    if (text.length > TEXT_LIMIT) {
      const limit = formatNumber(TEXT_LIMIT);
      return refused(t`Pasted text can have at most ${limit} characters.`);
    }
    const link = linkResult(game.catalogue, text);
    if (link && link.address.length > LINK_LIMIT) return refused(describeLinkLimit());
    if (link) return { matches: [unmarked(link.result)] };
    const [named, fissures] = [match(text), readFissures(text)];
    const matches = (fissures ? withFissures(named, fissures) : named).slice(0, MAX_RESULTS);
    if (matches.length > 0) return { matches };
    return refused(
      searchMods ? t`Nothing matches.` : t`Nothing matches. Mods are switched off in Settings.`,
    );
  };
}
