/** In the game's own order. A damage vector has one entry for each. */
export const DAMAGE_TYPES = [
  "impact",
  "puncture",
  "slash",
  "heat",
  "cold",
  "electricity",
  "toxin",
  "blast",
  "radiation",
  "gas",
  "magnetic",
  "viral",
  "corrosive",
  "void",
  "tau",
  "true",
] as const;

export type DamageType = (typeof DAMAGE_TYPES)[number];
export type DamageByType = Partial<Record<DamageType, number>>;

export const TYPE_COUNT = DAMAGE_TYPES.length;
/** Positions below this are physical; from here to `FIRST_COMBINED` are the primary elements. */
export const FIRST_ELEMENT = DAMAGE_TYPES.indexOf("heat");
export const FIRST_COMBINED = DAMAGE_TYPES.indexOf("blast");

/** The elements that mods can add or combine. */
export const ELEMENTS = DAMAGE_TYPES.slice(FIRST_ELEMENT, DAMAGE_TYPES.indexOf("void"));

export const isPrimaryElement = (type: number) => type >= FIRST_ELEMENT && type < FIRST_COMBINED;

export const isDamageType = (name: string): name is DamageType =>
  (DAMAGE_TYPES as readonly string[]).includes(name);

export const damageVector = (damage: DamageByType) => DAMAGE_TYPES.map((type) => damage[type] ?? 0);

/** One number for each damage type, by its position. */
export const perType = (valueFor: (type: number) => number | boolean) =>
  new Float64Array(TYPE_COUNT).map((_, type) => Number(valueFor(type)));
