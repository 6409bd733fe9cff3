/** `data/rivens.proto` mirrors this file. */
import type { Condition } from "../effects/conditions.ts";
import type { Stat } from "../effects/stats.ts";

export const RIVEN_CLASSES = [
  "rifle",
  "shotgun",
  "pistol",
  "melee",
  "kitgun",
  "zaw",
  "archgun",
] as const;

export type RivenClass = (typeof RIVEN_CLASSES)[number];

export interface RivenStat {
  id: string;
  /** Its character in links. */
  code: string;
  /** As an English card prints it, without the note in brackets. */
  label: string;
  /** A stat whose unit is unknown has no range and no grade. */
  unit: "percent" | "multiplier" | "metres" | "seconds" | "count" | "unknown";
  prefix: string;
  suffix: string;
  /** A second prefix and suffix, where sources disagree. */
  otherSyllables: string[];
  canBeBuff: boolean;
  canBeCurse: boolean;
  /** Absent where it is not counted. */
  effect?: Stat;
  when: Condition[];
  doubledWhen?: Condition;
  /** The value for one rank, by riven class, with the sign that it has as a buff. */
  base: Partial<Record<RivenClass, number>>;
  /** The pairs of stats that splice into it; empty for a stat that rolls. */
  splicedFrom: { pair: string[] }[];
}

export interface RivenVariant {
  name: string;
  /** Its last disposition before Hotfix 44.1.3 made all dispositions equal. */
  disposition: number;
  /** A kitgun had one disposition for each slot. */
  slot?: "primary" | "secondary";
}

export interface RivenFamily {
  /** The name on the card. */
  name: string;
  rivenClass: RivenClass;
  companion: boolean;
  /** Stats of its class that a new roll never has. An old riven still may. */
  neverRolls: string[];
  /** Oldest first. Empty where the catalogue lacks the weapon. */
  variants: RivenVariant[];
}

export interface Rivens {
  stats: RivenStat[];
  families: RivenFamily[];
  /** The price of a reroll, by the number of rerolls made. The last price holds for all later ones. */
  kuva: number[];
}
