export const MOD_SOURCES = [
  "arbitersOfHexis",
  "arbitrationHonors",
  "baro",
  "cavalero",
  "chipper",
  "conclave",
  "dailyTribute",
  "duviriQuest",
  "father",
  "hexQuest",
  "hok",
  "koumeisShrine",
  "loid",
  "newLoka",
  "nightwave",
  "operationalSupply",
  "perrinSequence",
  "quills",
  "redVeil",
  "rudeZuud",
  "simaris",
  "son",
  "steelMeridian",
  "steelPathHonors",
  "suda",
  "teasonai",
  "theBusiness",
  "thermiaFractures",
  "venusJunction",
  "voxSolaris",
  "zorba",
] as const;

export type ModSourceId = (typeof MOD_SOURCES)[number];

/** A sure way to get a mod: a shop or a reward. */
export interface Offer {
  source: ModSourceId;
  /** The rank or quest required, in English, as the game's drop tables write it. */
  requires?: string;
}

/** By mod key. A mod that only drops has no entry. */
export type ModOffers = Record<string, Offer[] | undefined>;
