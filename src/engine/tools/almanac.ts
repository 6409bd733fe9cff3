/** A joke fortune that depends on the date alone. It has its own lists, so that new game data never changes a day. */
import { Random } from "#engine/shared/random.ts";

export const ACTIVITIES = [
  "eidolons",
  "reroll",
  "unveil",
  "relics",
  "sortie",
  "buy",
  "sell",
  "defense",
  "survival",
  "playFrame",
  "formaWeapon",
  "chat",
  "fashion",
  "fishing",
  "spy",
  "lich",
  "arbitration",
  "railjack",
  "shawzin",
  "foundry",
] as const;

export const DIRECTIONS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"] as const;

export const PLACES = [
  "mercury",
  "venus",
  "earth",
  "mars",
  "phobos",
  "deimos",
  "ceres",
  "jupiter",
  "europa",
  "saturn",
  "uranus",
  "neptune",
  "pluto",
  "sedna",
  "eris",
  "void",
] as const;

const CHANNELS = ["region", "trade", "recruiting", "clan"] as const;
const FRAMES = "Excalibur Mag Volt Rhino Loki Nova Saryn Mesa Wisp Limbo Grendel Nyx".split(" ");
const WEAPONS = "Braton Hek Ignis Soma Lex Stug Nikana Skana Opticor Lenz Atomos Orthos".split(" ");
const WAVES = { min: 5, max: 16 };

export const MOST_STARS = 5;
const MOST_ACTIVITIES = 3;

export type Activity = (typeof ACTIVITIES)[number];

/** The month counts from 1. */
interface Day {
  year: number;
  month: number;
  day: number;
}

export function almanacOf({ year, month, day }: Day) {
  const random = new Random(year * 10_000 + month * 100 + day);
  const left = [...ACTIVITIES];
  const someActivities = () =>
    Array.from({ length: random.between(1, MOST_ACTIVITIES) }).flatMap(() =>
      left.splice(random.between(0, left.length - 1), 1),
    );
  return {
    good: someActivities(),
    bad: someActivities(),
    direction: random.pick(DIRECTIONS),
    place: random.pick(PLACES),
    stars: random.between(1, MOST_STARS),
    /** What some activities are filled in with. */
    frame: random.pick(FRAMES),
    weapon: random.pick(WEAPONS),
    channel: random.pick(CHANNELS),
    waves: random.between(WAVES.min, WAVES.max),
  };
}
