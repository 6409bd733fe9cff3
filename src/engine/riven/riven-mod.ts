import type { Catalogue } from "../catalogue/catalogue.ts";
import { makeMod } from "../catalogue/defaults.ts";
import type { RivenStat } from "../catalogue/rivens.ts";
import type { Mod, Weapon } from "../catalogue/types.ts";
import { type Effect, effect } from "../effects/effects.ts";
import { statKind } from "../effects/stats.ts";
import { parseRivenCode, type RivenCard, type RivenCardStat } from "./riven-code.ts";

export const RIVEN_KEY = "01";

const MAX_RANK = 8;
const BASE_DRAIN = 10;
/** The same for every weapon since Hotfix 44.1.3. */
const DISPOSITION = 1.2;

/** By the number of bonuses: without a curse, and with one. */
const LAYOUTS: Record<number, { alone: number; cursed: number; curse: number }> = {
  2: { alone: 0.99, cursed: 1.2375, curse: -0.495 },
  3: { alone: 0.75, cursed: 0.9375, curse: -0.75 },
};

function valueAtMaxRank(
  card: RivenCard,
  own: RivenCardStat,
  stat: RivenStat,
  rivenClass: string,
): number {
  if (own.printed !== undefined) return own.printed / (statKind(stat.stat) === "flat" ? 1 : 100);
  const layout = LAYOUTS[card.nameIds.length];
  const hasCurse = card.stats.some(({ curse }) => curse);
  const multiplier = own.curse ? layout.curse : hasCurse ? layout.cursed : layout.alone;
  return (
    (stat.base[rivenClass] ?? 0) * 10 * (MAX_RANK + 1) * DISPOSITION * multiplier * (own.roll ?? 1)
  );
}

/** Prefix + suffix, or Prefix-prefix + suffix. */
function cardName(stats: RivenStat[]): string {
  const prefixes = stats.slice(0, -1).map(({ prefix }) => prefix);
  const name = prefixes.join("-") + stats[stats.length - 1].suffix;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** The riven of a link as a mod like any other. It needs its own family, so a wrong weapon is flagged. */
export function rivenMod(catalogue: Catalogue, code: string, builtOn: Weapon): Mod | undefined {
  const card = parseRivenCode(code);
  const statOf = (id: string) => catalogue.rivens.stats.find((stat) => stat.id === id) ?? [];
  if (!card) return undefined;
  const named = card.nameIds.flatMap(statOf);
  const stats = card.stats.flatMap(({ id }) => statOf(id));
  if (named.length < card.nameIds.length || stats.length < card.stats.length) return undefined;

  const owner = catalogue.weaponNamed(card.weapon);
  const rivenClass = owner?.rivenClass || builtOn.rivenClass;
  const effects = stats.flatMap((stat, index): Effect[] => {
    const value = valueAtMaxRank(card, card.stats[index], stat, rivenClass);
    const doubled = stat.doubledWhen
      ? [effect(stat.stat, value, { when: [stat.doubledWhen] })]
      : [];
    return [effect(stat.stat, value, { when: stat.when }), ...doubled];
  });
  return makeMod({
    key: RIVEN_KEY,
    name: cardName(named),
    rarity: "riven",
    polarity: "madurai",
    baseDrain: BASE_DRAIN,
    maxRank: MAX_RANK,
    needs: [owner?.rivenFamily || card.weapon],
    effects,
    rivenCode: code,
  });
}
