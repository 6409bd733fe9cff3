import { type Fissure, TIERS } from "./world-state.ts";

/** A field that is left out lets every fissure through. */
export type FissureFilter = Partial<Pick<Fissure, "tier" | "type" | "isSteelPath" | "isRailjack">>;

/** Offered in the filter even while none is open, so that they can be watched for. */
const USUAL_TYPES = [
  "Alchemy",
  "Assault",
  "Capture",
  "Defense",
  "Disruption",
  "Excavation",
  "Extermination",
  "Hive",
  "Interception",
  "Mobile Defense",
  "Rescue",
  "Sabotage",
  "Skirmish",
  "Spy",
  "Survival",
  "Void Cascade",
  "Void Flood",
  "Volatile",
];

/** The usual tiers and mission types, and any new ones among `seen`. */
export function fissureChoices(seen: readonly FissureFilter[]) {
  const all = (field: "tier" | "type", usual: readonly string[]) => [
    ...new Set([...usual, ...seen.flatMap((each) => each[field] ?? [])]),
  ];
  return { tiers: all("tier", TIERS), types: all("type", USUAL_TYPES).sort() };
}

export const matchesFilter = (fissure: Fissure, filter: FissureFilter) =>
  (["tier", "type", "isSteelPath", "isRailjack"] as const).every(
    (field) => filter[field] === undefined || filter[field] === fissure[field],
  );

/** A tier that the game adds later comes last. */
const rankOf = ({ tier }: Fissure) => [...TIERS, tier].indexOf(tier);

/** By tier, then by expiry. */
export const listFissures = (fissures: readonly Fissure[], filter: FissureFilter) =>
  fissures
    .filter((fissure) => matchesFilter(fissure, filter))
    .sort((a, b) => rankOf(a) - rankOf(b) || a.expiry - b.expiry);

/** The missions that players pick to open relics quickly. */
const QUICK_TYPES = ["Capture", "Extermination", "Rescue", "Sabotage"];

const lengthOf = ({ tier, type, isRailjack }: Fissure) =>
  isRailjack || tier === "Requiem" ? 2 : Number(!QUICK_TYPES.includes(type));

/** For a list that shows only its start: the quick missions first, and Railjack and Requiem last, each by tier. */
export const quickestFirst = (listed: readonly Fissure[]) =>
  listed.toSorted((a, b) => lengthOf(a) - lengthOf(b));
