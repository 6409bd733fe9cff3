/**
 * What comes round week by week. The Circuit's and the Archons' orders are SpaceNinjaServer's, and
 * Teshin's is that of WFCD's warframe-worldstate-data. Each fits the game's feed in the weeks of
 * 2025-12-22, 2026-01-26, 2026-03-16 and 2026-07-13; Teshin is only in the middle two.
 */
import type { Offer } from "../world-state.ts";

export interface Rotation<Turn> {
  /** A time in a week of the first turn. */
  since: number;
  turns: readonly Turn[];
}

export const FRAME_WEEKS: Rotation<string[]> = {
  since: 1_769_385_600_000, // 2026-01-26
  turns: [
    ["Excalibur", "Trinity", "Ember"],
    ["Loki", "Mag", "Rhino"],
    ["Ash", "Frost", "Nyx"],
    ["Saryn", "Vauban", "Nova"],
    ["Nekros", "Valkyr", "Oberon"],
    ["Hydroid", "Mirage", "Limbo"],
    ["Mesa", "Chroma", "Atlas"],
    ["Ivara", "Inaros", "Titania"],
    ["Nidus", "Octavia", "Harrow"],
    ["Gara", "Khora", "Revenant"],
    ["Garuda", "Baruuk", "Hildryn"],
  ],
};

/** Update 43 added the first of these turns. Its date is the only one that fits both the feeds before it and the one after. */
export const ADAPTER_WEEKS: Rotation<string[]> = {
  since: 1_782_086_400_000, // 2026-06-22
  turns: [
    ["Vectis", "Stug", "Ballistica", "Destreza", "Obex"],
    ["Braton", "Lato", "Skana", "Paris", "Kunai"],
    ["Boar", "Gammacor", "Angstrum", "Gorgon", "Anku"],
    ["Bo", "Latron", "Furis", "Furax", "Strun"],
    ["Lex", "Magistar", "Boltor", "Bronco", "Ceramic Dagger"],
    ["Torid", "Dual Toxocyst", "Dual Ichor", "Miter", "Atomos"],
    ["Ack & Brunt", "Soma", "Vasto", "Nami Solo", "Burston"],
    ["Zylok", "Sibear", "Dread", "Despair", "Hate"],
    ["Dera", "Sybaris", "Cestra", "Sicarus", "Okina"],
  ],
};

export const ARCHON_WEEKS: Rotation<{ boss: string; shard: string }> = {
  since: 1_766_966_400_000, // 2025-12-29
  turns: [
    { boss: "Archon Amar", shard: "Crimson Archon Shard" },
    { boss: "Archon Nira", shard: "Amber Archon Shard" },
    { boss: "Archon Boreal", shard: "Azure Archon Shard" },
  ],
};

export const SEASON_WEEKS: Rotation<string> = {
  since: 1_765_756_800_000, // 2025-12-15
  turns: ["Winter", "Spring", "Summer", "Fall"],
};

export const TESHIN_WEEKS: Rotation<Offer> = {
  since: 1_605_484_800_000, // 2020-11-16
  turns: [
    { name: "Umbra Forma Blueprint", cost: 150 },
    { name: "50,000 Kuva", cost: 55 },
    { name: "Kitgun Riven Mod", cost: 75 },
    { name: "3x Forma", cost: 75 },
    { name: "Zaw Riven Mod", cost: 75 },
    { name: "30,000 Endo", cost: 150 },
    { name: "Rifle Riven Mod", cost: 75 },
    { name: "Shotgun Riven Mod", cost: 75 },
  ],
};
