/** Loaded when the search box is first used, so that the first screen needs neither Fuse nor the catalogue. */
import { t } from "@lingui/core/macro";
import { formatAddress } from "#engine/links/address.ts";
import { findPastedAddress } from "#engine/links/any-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { findRivenSource } from "#engine/rivens/card/riven-link.ts";
import { LINK_LIMIT, TEXT_LIMIT } from "#engine/shared/text.ts";
import { loadGameData } from "#ui/game/data/load.ts";
import { describeLinkLimit } from "#ui/game/labels/describe-effects.ts";
import { type Entry, modEntries, unitEntries, weaponEntries } from "#ui/game/search/entries.ts";
import { createMatcher, type Match } from "#ui/game/search/matching.ts";
import { formatNumber } from "#ui/shared/i18n/format.ts";
import type { Locale } from "#ui/shared/i18n/locales.ts";

const MAX_RESULTS = 12;

interface Found {
  matches: Match<Entry>[];
  /** Why there are no matches. */
  problem?: string;
}

function linkResult(catalogue: Catalogue, text: string): Found | undefined {
  const link = findPastedAddress(catalogue, text);
  const address = link ? formatAddress(link) : findRivenSource(catalogue, text);
  if (address === undefined) return undefined;
  if (address.length > LINK_LIMIT) return { matches: [], problem: describeLinkLimit() };
  const item = {
    key: "link",
    type: t`Link`,
    icon: "logo",
    address,
    page: link ? undefined : ("/riven/$" as const),
    name: link ? t`Open this build` : t`Open this riven`,
    alias: "",
    initials: "",
    tags: link?.id.replaceAll("_", " ") ?? "",
  };
  return { matches: [{ item, spans: { name: [], alias: [], tags: [] } }] };
}

export async function loadGlobalSearch(locale: Locale, includeMods: boolean) {
  const game = await loadGameData(locale);
  const match = createMatcher([
    ...weaponEntries(game),
    ...unitEntries(game),
    ...(includeMods ? modEntries(game) : []),
  ]);
  return (text: string): Found => {
    const limit = formatNumber(TEXT_LIMIT);
    if (text.length > TEXT_LIMIT)
      return { matches: [], problem: t`Pasted text can have at most ${limit} characters.` };
    const found = linkResult(game.catalogue, text) ?? {
      matches: match(text).slice(0, MAX_RESULTS),
    };
    return found.matches.length > 0 ? found : { problem: t`Nothing matches.`, ...found };
  };
}
