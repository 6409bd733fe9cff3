import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import { modIdOf } from "#engine/links/mod-id.ts";
import type { Ranking } from "#engine/links/ranking.ts";
import { isArcane } from "#engine/model/slots/slots.ts";
import { linkTo } from "#ui/game/builds/link-to.ts";
import type { GameData } from "#ui/game/data/load.ts";
import { describeTag } from "#ui/game/labels/describe-effects.ts";
import { SLOT_LABELS } from "#ui/game/labels/game.ts";
import { countUses } from "#ui/game/owning/mod-uses.ts";
import { keyOfMod, searchableMod, unitEntries, weaponEntries } from "#ui/game/search/entries.ts";
import type { Result } from "./result.ts";

/** A longer line is a sentence, which would crowd the list. */
const LONGEST_LINE = 48;

export const itemResults = (game: GameData): Result[] =>
  [...weaponEntries(game), ...unitEntries(game)].map((entry) => ({
    ...entry,
    keywords: `${entry.keywords} ${entry.type}`,
    link: linkTo(entry.address),
  }));

/** Nobody publishes which mods are used, so those in the most used weapons' best builds stand in. */
export function modResults(game: GameData, ranking: Ranking): Result[] {
  const { catalogue, names } = game;
  const uses = countUses(catalogue, ranking);
  const most = Math.max(1, ...uses.values());
  return catalogue.mods.map((mod) => {
    const found = searchableMod(mod, game);
    const slot = mod.slot === "mod" ? "" : i18n._(SLOT_LABELS[mod.slot]);
    const [line = ""] = names.lines(mod, mod.maxRank);
    const tags = [
      slot || (mod.needs[0] && describeTag(mod.needs[0], names)),
      line.length <= LONGEST_LINE && line,
    ].filter(Boolean);
    const type = isArcane(mod.slot) ? t`Arcane` : t`Mod`;
    return {
      ...found,
      tags: tags.join(" · ").replace(/^./, (first) => first.toUpperCase()),
      keywords: `${found.keywords} ${type} ${mod.needs.join(" ")}`,
      popularity: (uses.get(mod.key) ?? 0) / most,
      key: keyOfMod(mod),
      type,
      icon: mod.polarity ?? "void",
      link: { to: "/mod/$", params: { _splat: modIdOf(mod) } },
    };
  });
}
