import type { FireMode, Weapon } from "../catalogue/types.ts";

const GUN_GOALS = ["sustained", "burst", "singleShot", "firstShot"] as const;
const MELEE_GOALS = ["perSecond", "perHit", "slidePerSecond", "slideHit", "heavyHit"] as const;

export const DAMAGE_GOALS = [...GUN_GOALS, ...MELEE_GOALS] as const;
export type DamageGoal = (typeof DAMAGE_GOALS)[number];

/** The figures beside damage that the Arsenal shows, in its order. */
export const STAT_FIGURES = [
  "critChance",
  "critMultiplier",
  "statusChance",
  "multishot",
  "fireRate",
  "attackSpeed",
  "chargeSeconds",
  "magazine",
  "reloadSeconds",
  "punchThrough",
  "range",
  "comboSeconds",
  "windUpSeconds",
] as const;
export type StatFigureId = (typeof STAT_FIGURES)[number];

/** What to make best: the time that a kill takes, a damage figure, or another figure of the Arsenal. */
export type Goal = "kill" | DamageGoal | StatFigureId;

export const isDamageGoal = (goal: string): goal is DamageGoal =>
  (DAMAGE_GOALS as readonly string[]).includes(goal);

/** `played` is whatever the play style strikes with in a fight. For a gun it is `normal`. */
export type Swing = "normal" | "slide" | "heavy" | "played";

export function swingOf(goal: Goal): Swing {
  if (goal === "kill") return "played";
  if (goal === "heavyHit") return "heavy";
  return goal === "slideHit" || goal === "slidePerSecond" ? "slide" : "normal";
}

/** The first is the default. An alt-fire that must be earned cannot be sustained. */
export function damageGoalsFor({ melee }: Weapon, mode: FireMode): DamageGoal[] {
  if (!melee)
    return mode.gauge && !mode.incarnon ? ["singleShot", "burst", "firstShot"] : [...GUN_GOALS];
  if (mode.melee !== "swing") return ["perHit"];
  const known = {
    normal: true,
    played: true,
    slide: melee.slideMultiplier > 0,
    heavy: melee.heavyMultiplier > 0,
  };
  return MELEE_GOALS.filter((goal) => known[swingOf(goal)]);
}
