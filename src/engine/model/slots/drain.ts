import { round } from "#engine/shared/numbers.ts";
import type { Polarity } from "../catalogue/types.ts";
import { type Equipped, usesCapacity } from "./slots.ts";

export type Match = "none" | "match" | "wrong";

export function matchOf(mod: Polarity | undefined, slot: Polarity | undefined): Match {
  if (!mod || !slot) return "none";
  if (mod === slot) return "match";
  const eitherIsOmni = mod === "omni" || slot === "omni";
  return eitherIsOmni && mod !== "umbra" && slot !== "umbra" ? "match" : "wrong";
}

/** The drain printed on the card. It is negative for stances and auras, which give capacity. */
export function listedDrain({ mod, rank }: Equipped): number {
  if (!usesCapacity(mod.slot) || mod.rarity === "custom") return 0;
  return mod.baseDrain < 0 ? mod.baseDrain - rank : mod.baseDrain + rank;
}

export function slotDrain(listed: number, match: Match): number {
  if (match === "none") return listed;
  if (listed < 0) return match === "match" ? 2 * listed : -Math.floor(-0.8 * listed);
  return match === "match" ? Math.ceil(listed / 2) : round(1.25 * listed);
}

export const drainIn = (item: Equipped | null, polarity: Polarity | undefined) =>
  item ? slotDrain(listedDrain(item), matchOf(item.mod.polarity, polarity)) : 0;
