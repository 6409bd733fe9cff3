/** Our own drawings of the game's symbols, as stroked paths on a 32 × 32 canvas. */

const ring = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const POLARITIES = {
  madurai: "M5 9l5-1 4 18C17 17 21 10 28 6",
  naramon: "M4 20l5-7h19l-3 4H12",
  vazarin: "M10 5l16 11-17 11c3-7 3-15 1-22Z",
  zenurik: "M6 14l3-4h18M5 23l3-4h14",
  unairu: "M5 21c6 0 5-12 11-12s5 12 11 12M11 25h10",
  penjaga: "M7 6c1 7 4 10 9 11 5-1 8-4 9-11M16 17v10",
  umbra: "M7 7c-3 10 1 17 9 20 8-3 12-10 9-20M16 8v12",
  koneksi: ring(16, 16, 9),
  omni: `${ring(16, 16, 7)}M16 3v6M16 23v6M3 16h6M23 16h6`,
};

const DAMAGE_TYPES = {
  impact: "M13 9l6-5 9 9-5 6ZM18 14L5 27",
  puncture: "M27 5l-4 14-10-10ZM18 14L5 27",
  slash: "M19 4C16 13 11 19 4 23M28 8c-4 10-10 16-19 20",
  heat: "M16 3c1 6 9 9 9 17a9 9 0 0 1-18 0c0-4 2-6 4-8 0 3 1 4 3 5 0-6-1-9 2-14Z",
  cold: "M16 3v26M5 9.5l22 13M27 9.5l-22 13M12 5l4 4 4-4M12 27l4-4 4 4",
  electricity: "M19 3L7 18h8l-2 11 12-15h-8Z",
  toxin: "M11 27v-5a10 10 0 1 1 10 0v5ZM12 14v2M20 14v2M16 23v4",
  blast: "M16 3l3 8 8-4-3 8 5 4-8 2 1 8-6-6-7 5 2-8-8-4 8-3Z",
  radiation:
    "M14 13l-4-8a13 13 0 0 0-7 11h9M18 13l4-8a13 13 0 0 1 7 11h-9M14 20l-4 7a13 13 0 0 0 12 0l-4-7M16 16v.1",
  gas: "M9 21a5 5 0 0 1 0-10 7 7 0 0 1 14 0 5 5 0 0 1 0 10ZM10 27h3M19 27h3",
  magnetic: "M6 5h6v12a4 4 0 0 0 8 0V5h6v12a10 10 0 0 1-20 0ZM6 11h6M20 11h6",
  viral: `${ring(16, 16, 7)}M16 3v6M16 23v6M5 9l5 3M27 9l-5 3M5 23l5-3M27 23l-5-3M16 16v.1`,
  corrosive: "M16 3c3 5 6 8 6 12a6 6 0 0 1-12 0c0-4 3-7 6-12ZM4 25h5l3 3h8l3-3h5",
  void: `M16 3l13 13-13 13L3 16Z${ring(16, 16, 3.5)}`,
  tau: "M6 11c2-3 4-3 20-3M16 8v14c0 4 3 5 6 3",
  true: `${ring(16, 16, 11)}M11 16l4 4 7-8`,
};

const FACTIONS = {
  tenno:
    "M16 4c5 6 5 14 0 22-5-8-5-16 0-22ZM16 26C8 26 4 20 3 13c4 1 7 3 9 6M16 26c8 0 12-6 13-13-4 1-7 3-9 6",
  grineer: "M6 7l10-3 10 3v11l-6 10h-8L6 18ZM11 13v3M21 13v3M16 19v5",
  corpus: "M11 4h10l7 12-7 12H11L4 16ZM16 11l5 9H11Z",
  infested: `${ring(16, 14, 5)}M12 10C9 8 9 5 11 3M20 10c3-2 3-5 1-7M11 16c-5 0-7 4-6 8M21 16c5 0 7 4 6 8M16 19c-3 4 3 6 0 10`,
  orokin: `${ring(16, 12, 4)}M16 16v13M7 6C2 15 7 23 16 23S30 15 25 6`,
  sentient: "M16 3l4 9-4 6-4-6ZM9 10L4 22l8-3M23 10l5 12-8-3M16 22v7",
  murmur: "M8 28V8l8-5 8 5v20M16 9l-3 7 6 4-3 8",
};

const MISSIONS = {
  assassination: `${ring(16, 16, 9)}M16 3v8M16 21v8M3 16h8M21 16h8`,
  capture: `M4 10V4h6M22 4h6v6M28 22v6h-6M10 28H4v-6${ring(16, 16, 5)}`,
  defense: "M16 3l11 4v9c0 6-4 10-11 13C9 26 5 22 5 16V7Z",
  excavation: "M8 5h16l-8 17ZM11 11h10M4 27h24",
  exterminate: "M6 6l20 20M26 6L6 26M4 21l7 7M28 21l-7 7",
  interception: "M16 14v14M10 7a8 8 0 0 0 0 12M22 7a8 8 0 0 1 0 12M11 28h10",
  rescue: "M8 14h16v13H8ZM11 14V9a5 5 0 0 1 10-1M16 19v3",
  sabotage: `${ring(14, 19, 9)}M20 12l4-4M26 3v2M29 7h-2`,
  spy: `M3 16c7-11 19-11 26 0-7 11-19 11-26 0Z${ring(16, 16, 3.5)}`,
  survival: "M8 4h16M8 28h16M10 4c0 12 12 12 12 24M22 4c0 12-12 12-12 24",
};

const WEAPONS = {
  rifle: "M2 13h20l2-2v2h6v3H19l1 6h-4l-2-6h-3l-2 4-7 1Z",
  shotgun: "M2 14l7-2h21v4H12l-4 3-6 2ZM17 16v3h8v-3",
  pistol: "M5 8h23v6H16l-1 4h-3l-2 7H4l3-11H5Z",
  melee: "M28 4l-1 6-14 12-3-3L22 5ZM7 16l9 9M11 21l-7 7",
  kitgun: "M4 9h9v7H4ZM17 9h11v5H17ZM7 20h6l-2 7H5ZM17 18h5v5h-5Z",
  zaw: "M5 28l9-10M12 14l6 6M17 14c0-6 5-10 11-10 0 6-4 11-10 11",
  amp: `M4 22l9-9 6 6-9 9Z${ring(21, 11, 3)}M21 3v1M29 11h-1M27 5l-1 1`,
  archwing: "M16 10v16M13 13L2 7l4 11 7 2M19 13l11-6-4 11-7 2",
  companion: `${ring(16, 13, 7)}M16 13v.1M9 12L4 7M23 12l5-5M12 23l4 6 4-6`,
  exalted: "M16 2l3 5v13h-6V7ZM10 20h12M16 20v10M6 8l2 2M26 8l-2 2",
};

const PLATFORMS = {
  pc: "M4 6h24v16H4ZM16 22v5M10 27h12",
  ps4: `M9 4l5 9H4ZM19 19l9 9M28 19l-9 9M4 19h9v9H4Z${ring(23.5, 8.5, 4.5)}`,
  xb1: `${ring(16, 16, 12)}M9 7c7 3 13 11 15 17M23 7C16 10 10 18 8 24`,
  swi: "M13 5h-3a6 6 0 0 0-6 6v10a6 6 0 0 0 6 6h3ZM19 5h3a6 6 0 0 1 6 6v10a6 6 0 0 1-6 6h-3ZM8.5 12v.1M23.5 19v.1",
};

const GLYPHS: Record<string, string> = {
  ...POLARITIES,
  ...DAMAGE_TYPES,
  ...FACTIONS,
  ...MISSIONS,
  ...WEAPONS,
  ...PLATFORMS,
  logo: "M16 2l12.5 14L16 30 3.5 16ZM11 14l5 8 5-8M16 11v.1",
};

const ALIASES: Record<string, string> = {
  o: "koneksi",
  r: "madurai",
  "-": "naramon",
  y: "penjaga",
  t: "unairu",
  d: "vazarin",
  "=": "zenurik",
  w: "umbra",
  infestation: "infested",
  corrupted: "orokin",
  prime: "orokin",
  fissure: "void",
  vaulted: "void",
};

export const UNKNOWN_GLYPH = "M16 5l11 11-11 11L5 16Z";

export function glyphFor(name: string): string {
  const key = name.toLowerCase();
  const canonical = Object.hasOwn(ALIASES, key) ? ALIASES[key] : key;
  return Object.hasOwn(GLYPHS, canonical) ? GLYPHS[canonical] : UNKNOWN_GLYPH;
}
