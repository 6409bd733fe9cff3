export const MOD_SOURCES = [
  "arbitersOfHexis",
  "arbitrationHonors",
  "baro",
  "cavalero",
  "conclave",
  "dailyTribute",
  "duviriQuest",
  "father",
  "hexQuest",
  "hok",
  "koumeisShrine",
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
  /** The rank or quest that it takes, in English, as the game's drop tables have it. */
  requires?: string;
}

/** By mod key. A mod that only drops has no entry. */
export type ModOffers = Record<string, Offer[] | undefined>;
