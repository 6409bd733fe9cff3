import { type Fissure, TIERS } from "./world-state.ts";

/** A field that is left out lets every fissure through. */
export type FissureFilter = Partial<Pick<Fissure, "tier" | "type" | "isSteelPath" | "isRailjack">>;

export const matchesFilter = (fissure: Fissure, filter: FissureFilter) =>
  (["tier", "type", "isSteelPath", "isRailjack"] as const).every(
    (field) => filter[field] === undefined || filter[field] === fissure[field],
  );

/** A tier that the game adds later comes last. */
const rankOf = ({ tier }: Fissure) => [...TIERS, tier].indexOf(tier);

/** By tier, and within one the first to close first. */
export const listFissures = (fissures: readonly Fissure[], filter: FissureFilter) =>
  fissures
    .filter((fissure) => matchesFilter(fissure, filter))
    .sort((a, b) => rankOf(a) - rankOf(b) || a.expiry - b.expiry);
