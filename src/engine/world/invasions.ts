import type { Invasion } from "./world-state.ts";

/** The rare ones first. */
const USUAL_REWARDS = [
  "Orokin Catalyst Blueprint",
  "Orokin Reactor Blueprint",
  "Forma Blueprint",
  "Exilus Adapter Blueprint",
  "Mutalist Alad V Nav Coordinate",
  "Detonite Injector",
  "Fieldron",
  "Mutagen Mass",
];

const WEAPONS = {
  "Dera Vandal": ["Barrel", "Receiver", "Stock"],
  "Karak Wraith": ["Barrel", "Receiver", "Stock"],
  "Latron Wraith": ["Barrel", "Receiver", "Stock"],
  Sheev: ["Blade", "Heatsink", "Hilt"],
  "Snipetron Vandal": ["Barrel", "Receiver", "Stock"],
  "Strun Wraith": ["Barrel", "Receiver", "Stock"],
  "Twin Vipers Wraith": ["Barrel", "Link", "Receiver"],
};

export const rewardsOf = ({ sides }: Invasion) =>
  sides.flatMap(({ rewards }) => rewards.map(({ item }) => item));

/** What can be watched for: what invasions usually give, and whatever else they give now. */
export const invasionRewards = (invasions: readonly Invasion[]) => [
  ...new Set([
    ...USUAL_REWARDS,
    ...Object.entries(WEAPONS).flatMap(([weapon, parts]) =>
      ["Blueprint", ...parts].map((part) => `${weapon} ${part}`),
    ),
    ...invasions.flatMap(rewardsOf),
  ]),
];
