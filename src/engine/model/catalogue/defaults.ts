/** Constructors that fill in an item's default fields. */
import type { Attack, FireMode, MeleeStats, Mod, Slot, SlotKind, Weapon } from "./types.ts";

export const MOD_SLOT_COUNT = 8;

const USUAL_BEAM_RAMP_START = 0.2;

export const slotsOf = (kinds: readonly SlotKind[]): Slot[] => kinds.map((kind) => ({ kind }));

export const MOD_SLOTS: readonly SlotKind[] = Array(MOD_SLOT_COUNT).fill("mod");
export const FRAME_ARCANE_SLOTS: readonly SlotKind[] = ["frameArcane", "frameArcane"];

/** An item's name as it is written in a link. */
export const idOf = (name: string) => name.replace(/ /g, "_");

export const modeIdOf = (name: string) => name.replace(/[^A-Za-z0-9-]+/g, "_").replace(/_$/, "");

export const makeAttack = (fields: Partial<Attack> & Pick<Attack, "name" | "damage">): Attack => ({
  pellets: 1,
  fixedPellets: 0,
  critChance: 0,
  critMultiplier: 2,
  statusChance: 0,
  forcedProcs: [],
  radial: false,
  noHeadBonus: false,
  takesHeadshotBonus: false,
  onlyOnHeadshot: false,
  conditionOverload: fields.radial ? "none" : "adding",
  conditionOverloadBase: 1,
  compression: "none",
  punchThrough: 0,
  takesPunchThrough: !fields.radial,
  fixedRadius: false,
  sphereMetres: 0,
  widthMetres: 0,
  armsAfterMetres: 0,
  ...fields,
});

export const makeMode = (
  fields: Partial<FireMode> & Pick<FireMode, "name" | "attacks">,
): FireMode => ({
  id: modeIdOf(fields.name),
  trigger: "auto",
  fireRate: 1,
  chargeSeconds: 0,
  burst: 1,
  burstDelay: 0,
  ammoPerShot: 1,
  magazine: 0,
  reloadSeconds: 0,
  pelletsSpool: false,
  beamRampStart: fields.trigger === "held" ? USUAL_BEAM_RAMP_START : 1,
  incarnon: false,
  heavy: false,
  ...fields,
});

export const HITS_PER_COMBO = 20;

export const makeMelee = (fields: Partial<MeleeStats> & { maxCombo: number }): MeleeStats => ({
  heavyMultiplier: 0,
  slideMultiplier: 0,
  windUpSeconds: 0,
  heavies: [],
  heavyEndsStatuses: false,
  comboSeconds: 0,
  comboStep: HITS_PER_COMBO,
  range: 0,
  followThrough: 0,
  combos: [],
  ...fields,
});

export const makeWeapon = (
  fields: Partial<Weapon> & Pick<Weapon, "name" | "category" | "modes">,
): Weapon => ({
  id: idOf(fields.name),
  className: "",
  masteryRank: 0,
  rivenFamily: "",
  rivenClass: "",
  slots: slotsOf(MOD_SLOTS),
  tags: [],
  tagsWithoutGenesis: [],
  maxRank: 30,
  hasBonusElement: false,
  reloadsAtOnce: false,
  sniperComboHits: 0,
  maxAmmo: 0,
  effects: [],
  uncounted: [],
  tiers: [],
  oldModes: [],
  ...fields,
});

export const makeMod = (fields: Partial<Mod> & Pick<Mod, "key" | "name">): Mod => ({
  slot: "mod",
  rarity: "common",
  baseDrain: 0,
  maxRank: 0,
  family: fields.key,
  needs: [],
  notWith: [],
  doubtfulWith: [],
  effects: [],
  unitEffects: [],
  text: [],
  coverage: [],
  unitCoverage: [],
  combos: [],
  ...fields,
});
