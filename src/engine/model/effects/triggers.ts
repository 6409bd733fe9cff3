/** The events that set off a bonus. What lasts as long as a state holds is in conditions.ts. */

/** Further values of a trigger's `only`, for bonuses that share the switch of a broader event. */
export const RARER_CASES = [
  "airborne",
  "burstOfHeadshots",
  "companion",
  "fromPrimary",
  "fullBurst",
  "lastMagazine",
  "lightAttack",
  "melee",
  "notBySlam",
  "nonCritical",
  "orOverguard",
  "targetElectrified",
  "weakPointStreak",
] as const;

/** What spends or cuts a bonus, other than time. With `sameHit`, the effect's value is already multiplied by its chance. */
export const ENDINGS = [
  "sameHit",
  "nextHit",
  "nextShot",
  "miss",
  "reload",
  "heavyAttack",
  "nextCast",
  "repeatedCast",
  "slam",
  "damaged",
  "latchEnds",
] as const;

/** When time runs out: one stack goes and the timer restarts; each has a timer; or all go. */
export const DECAYS = ["oneAtATime", "ownTimers", "allAtOnce"] as const;

interface EventRow {
  event: string;
  /** Only this case of the event counts. */
  only?: string;
  until?: (typeof ENDINGS)[number];
  /** Its stacks are lost and earned again many times in a fight. */
  ramps?: true;
  /** Its bonus is up for a small part of a fight. */
  seldom?: true;
}

/** The event behind each switch of the builder. Links store these names, so never rename one. */
export const EVENT_SWITCHES = {
  onShot: { event: "shot" },
  onHit: { event: "hit" },
  perHit: { event: "hit", ramps: true },
  onCriticalHit: { event: "hit", only: "critical" },
  afterCriticalHit: { event: "hit", only: "critical", until: "nextHit", seldom: true },
  afterStatusHit: { event: "hit", only: "withStatus", until: "nextHit", seldom: true },
  onHitWithoutCritOrStatus: { event: "hit", only: "noCritOrStatus", ramps: true },
  onHeadshot: { event: "hit", only: "headshot" },
  afterHeadshot: { event: "hit", only: "headshot", until: "nextShot" },
  perHeadshot: { event: "hit", only: "headshot", until: "miss" },
  onWeakPointHit: { event: "hit", only: "weakPoint" },
  onEximusHeadshot: { event: "hit", only: "eximusHeadshot" },
  onDirectHit: { event: "hit", only: "direct" },
  onPunchThrough: { event: "hit", only: "punchThrough" },
  onHeavyHit: { event: "hit", only: "heavyAttack" },
  onSlamHit: { event: "hit", only: "slam" },
  onStatusEffect: { event: "status" },
  onHeatStatus: { event: "status", only: "heat" },
  onColdStatus: { event: "status", only: "cold" },
  onElectricityStatus: { event: "status", only: "electricity" },
  onToxinStatus: { event: "status", only: "toxin" },
  onGasStatus: { event: "status", only: "gas" },
  onPunctureStatus: { event: "status", only: "puncture" },
  onKill: { event: "kill" },
  perKill: { event: "kill", ramps: true },
  afterKills: { event: "kill", seldom: true },
  perTendril: { event: "kill", until: "reload", ramps: true },
  onHeadshotKill: { event: "kill", only: "headshot" },
  onWeakPointKill: { event: "kill", only: "weakPoint" },
  onOtherWeaponKill: { event: "kill", only: "otherWeapon" },
  onHeavyKill: { event: "kill", only: "heavyAttack" },
  onStatusKill: { event: "kill", only: "threeColdStacks" },
  onCloseKill: { event: "kill", only: "within5Metres" },
  onBlastKill: { event: "kill", only: "blastDamage" },
  onMercyKill: { event: "kill", only: "mercy" },
  onFinisher: { event: "kill", only: "finisher" },
  onReload: { event: "reload" },
  onReloadFromEmpty: { event: "reload", only: "fromEmpty" },
  afterEmptyReload: { event: "reload", only: "fromEmpty", until: "nextShot", seldom: true },
  onShellLoaded: { event: "reload", only: "eachShell", ramps: true },
  onHealthOrb: { event: "healthOrb" },
  onEnergyOrb: { event: "energyOrb" },
  onComboFinished: { event: "comboFinished" },
  perComboSpent: { event: "comboSpent" },
  perThrow: { event: "throw" },
  onHarpoonPull: { event: "harpoonPull" },
  onEquip: { event: "equip" },
  onArchgunEquipped: { event: "equip", only: "archgun" },
  onDodge: { event: "dodge" },
  onLanding: { event: "landing" },
  onWallLatch: { event: "wallLatch" },
  onVoidSling: { event: "voidSling" },
  onDamaged: { event: "damaged" },
  onShieldBreak: { event: "shieldBreak" },
  onEnergySpent: { event: "energySpent" },
  onAbilityCast: { event: "abilityCast" },
  perEnergy: { event: "abilityCast", until: "nextShot" },
  onOperatorAbility: { event: "abilityCast", only: "operator" },
  onAbilityHeal: { event: "abilityHeal" },
  onAbilityStatus: { event: "abilityStatus" },
  onEnemyFrozen: { event: "enemyFrozen" },
  onSummonHit: { event: "summonHit" },
} as const satisfies Record<string, EventRow>;

export type EventSwitch = keyof typeof EVENT_SWITCHES;
type Row = (typeof EVENT_SWITCHES)[EventSwitch];

/** How a bonus is earned and lost. What no source gives is absent. */
export interface Trigger extends Pick<EventRow, "until"> {
  event: Row["event"];
  only?: Extract<Row, { only: string }>["only"] | (typeof RARER_CASES)[number];
  /** How many events earn one stack, and within what time; one if absent. */
  count?: number;
  withinSeconds?: number;
  /** Every time if absent. */
  chance?: number;
  /** How long it lasts. */
  seconds?: number;
  shots?: number;
  stacks: number;
  decay?: (typeof DECAYS)[number];
  /** While it lasts, the event does not restart its timer. */
  refreshes?: false;
}

export const eventOf = (name: string) =>
  (
    EVENT_SWITCHES as Partial<
      Record<string, Omit<Trigger, "stacks"> & Pick<EventRow, "ramps" | "seldom">>
    >
  )[name];
