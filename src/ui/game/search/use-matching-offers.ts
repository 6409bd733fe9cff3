import { useMemo } from "react";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { useGame } from "../data/use-game.ts";
import { searchableMod } from "./entries.ts";
import { matcherOf } from "./matching.ts";

/** Mods with the text in their name, then on their card. Equal matches keep their order, which is by gain. */
export function useMatchingOffers<Offer extends { mod: Mod }>(
  offers: readonly Offer[],
  text: string,
): readonly Offer[] {
  const game = useGame();
  const isTyped = text.trim() !== "";
  const match = useMemo(() => {
    if (!isTyped) return undefined;
    const rows = offers.map((offer, place) => ({
      ...searchableMod(offer.mod, game),
      offer,
      place,
    }));
    return matcherOf(rows, game.names, ({ place }) => -place);
  }, [offers, game, isTyped]);
  return useMemo(
    () => match?.(text).map(({ item }) => item.offer) ?? offers,
    [match, text, offers],
  );
}
