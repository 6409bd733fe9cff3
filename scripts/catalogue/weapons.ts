import {
  FRAME_ARCANE_SLOTS,
  MOD_SLOT_COUNT,
  makeWeapon,
  slotsOf,
} from "#engine/model/catalogue/defaults.ts";
import type {
  FireMode,
  Slot,
  SlotKind,
  Weapon,
  WeaponCategory,
} from "#engine/model/catalogue/types.ts";
import { type Effect, effect } from "#engine/model/effects/effects.ts";
import { effectOfRow } from "./effect-rows.ts";
import { withFiring } from "./firing.ts";
import { meleeStats } from "./melee.ts";
import { compileModes, isMelee } from "./modes.ts";
import { readItems } from "./newer-items.ts";
import { gameName, plainName, polarityOf, type RawWeapon } from "./package.ts";
import { passiveEffects, uncountedTraits, withPassives } from "./passives.ts";
import { tables, type WeaponRow } from "./tables.ts";

type WeaponKind =
  "primary" | "secondary" | "melee" | "archGun" | "archMelee" | "companion" | "exalted" | "amp";

interface SourceWeapon {
  raw: RawWeapon;
  kind: WeaponKind;
}

/** The sniper combo has no last step; this is as far as the builder goes. */
const SNIPER_COMBO_STEPS = 6;
const SNIPER_COMBO_BONUS = 0.5;

export function readWeapons(): SourceWeapon[] {
  const from = (file: string, kind: WeaponKind, keep: (raw: RawWeapon) => boolean = () => true) =>
    readItems<RawWeapon>(file)
      .filter(keep)
      .map((raw) => ({ raw: { ...raw, name: plainName(raw.name) }, kind }));
  return [
    ...from("Primary", "primary", (raw) => raw.productCategory === "LongGuns"),
    ...from("Primary", "amp", (raw) => raw.productCategory === "OperatorAmps"),
    ...from("Secondary", "secondary", (raw) => !raw.uniqueName.endsWith("TnDoppelgangerGrimoire")),
    // The other rows of the file are zaw parts.
    ...from("Melee", "melee", (raw) => raw.productCategory === "Melee"),
    ...from("Arch-Gun", "archGun"),
    ...from("Arch-Melee", "archMelee"),
    ...from("SentinelWeapons", "companion"),
    ...from("Misc", "exalted", (raw) => raw.type === "Exalted Weapon"),
  ];
}

/** The package's `type` is not the mod class: ten melee weapons say Rifle. */
function categoryOf(kind: WeaponKind, { takes }: WeaponRow): WeaponCategory {
  if (kind === "primary") return takes.includes("Shotgun") ? "shotgun" : "rifle";
  if (kind === "secondary") return "pistol";
  return kind === "archGun" || kind === "archMelee" ? "archwing" : kind;
}

function extraSlots(kind: WeaponKind, { takes, tags = [] }: WeaponRow): SlotKind[] {
  if (kind === "companion") return [];
  if (takes.includes("Archgun"))
    return kind === "archGun" ? ["primaryArcane", "secondaryArcane"] : [];
  if (takes.includes("Archmelee")) return [];
  const exilus: SlotKind[] = tags.includes("POWER_WEAPON_LITE") ? [] : ["exilus"];
  if (takes.includes("Melee")) {
    // An exalted weapon has no stance class, and so no stance slot.
    return [
      ...exilus,
      ...(takes.length > 1 ? (["stance"] as const) : []),
      "meleeArcane",
      ...FRAME_ARCANE_SLOTS,
    ];
  }
  return [
    ...exilus,
    takes.includes("Pistol") ? "secondaryArcane" : "primaryArcane",
    ...FRAME_ARCANE_SLOTS,
  ];
}

function slotsFor({ raw, kind }: SourceWeapon, row: WeaponRow): Slot[] {
  if (kind === "amp")
    return slotsOf(["ampArcane", "ampArcane", "operatorArcane", "operatorArcane"]);
  const slot = (slotKind: SlotKind, name?: string): Slot =>
    name ? { kind: slotKind, polarity: polarityOf(name) } : { kind: slotKind };
  const polarities: Partial<Record<SlotKind, string>> = {
    exilus: raw.exilusPolarity,
    stance: raw.stancePolarity,
  };
  return [
    ...Array.from({ length: MOD_SLOT_COUNT }, (_, index) => slot("mod", raw.polarities?.[index])),
    ...extraSlots(kind, row).map((slotKind) => slot(slotKind, polarities[slotKind])),
  ];
}

function tagsOf({ raw, kind }: SourceWeapon, row: WeaponRow, modes: FireMode[]): string[] {
  const broadClass = kind === "amp" ? "AMP" : isMelee(row) ? "MELEE" : "GUN";
  // Synth Charge asks for six rounds; the game lets the Kulstar through with three.
  const hasSixRounds = modes[0].magazine >= 6 || raw.name === "Kulstar";
  const tags = [...row.takes, ...(row.tags ?? []), broadClass, raw.name, row.family ?? raw.name];
  if (hasSixRounds) tags.push("MAGAZINE_6");
  if (tables.pinpoint.includes(gameName(raw.name))) tags.push("PINPOINT");
  return [...new Set(tags)];
}

function ownEffects(raw: RawWeapon, row: WeaponRow): Effect[] {
  const zoom = Object.entries(row.topZoom ?? {}).map(([stat, value]) =>
    effectOfRow({ stat, value, when: ["zoomed"] }),
  );
  const combo = effect("damageMultiplier", SNIPER_COMBO_BONUS, {
    when: ["sniperCombo"],
    stacks: SNIPER_COMBO_STEPS,
  });
  const form = tables.incarnon[raw.uniqueName]?.formEffects ?? [];
  return [...zoom, ...(row.sniperComboMin ? [combo] : []), ...form.map(effectOfRow)];
}

function oldModes(raw: RawWeapon, modes: FireMode[]): Weapon["oldModes"] {
  const { weapons, modes: lists } = tables.oldLinks;
  const oldNames = Object.keys(weapons).filter((name) => weapons[name].weapon === raw.uniqueName);
  const list = [raw.name, ...oldNames].map((name) => lists[name]).find(Boolean) ?? [];
  return list.map(({ name, attack }) => ({
    name: name || attack,
    mode: modes.find(({ attacks }) => attacks.some((own) => own.name === attack))?.id ?? "",
  }));
}

export function compileWeapon(source: SourceWeapon, row: WeaponRow, id: string): Weapon {
  const { raw, kind } = source;
  const name = gameName(raw.name);
  const gauge = tables.incarnon[raw.uniqueName]?.gauge;
  const modes = withPassives(name, withFiring(name, compileModes(raw, row), gauge));
  return makeWeapon({
    id,
    name,
    category: categoryOf(kind, row),
    className: gameName(row.takes.findLast((name) => name !== "Thrown Melee") ?? "Amp"),
    masteryRank: raw.masteryReq ?? 0,
    rivenFamily: row.family ?? "",
    rivenClass: row.rivenClass ?? "",
    slots: slotsFor(source, row),
    tags: tagsOf(source, row, modes).map(gameName),
    tagsWithoutGenesis: row.tagsWithoutGenesis ?? [],
    maxRank: raw.maxLevelCap ?? 30,
    hasBonusElement: /\b(Kuva|Tenet|Coda) /.test(raw.name),
    reloadsAtOnce: row.family === "Vectis",
    sniperComboHits: row.sniperComboMin ?? 0,
    maxAmmo: row.maxAmmo ?? 0,
    effects: [...ownEffects(raw, row), ...passiveEffects(name)],
    uncounted: uncountedTraits(name),
    tiers: (tables.incarnon[raw.uniqueName]?.tiers ?? []).map((perks) => ({
      perks: perks.map(({ name, effects, incomplete = false, brokenInGame = false }) => ({
        name,
        effects: effects.map(effectOfRow),
        incomplete,
        brokenInGame,
      })),
    })),
    modes,
    oldModes: oldModes(raw, modes),
    ...(isMelee(row) && { melee: meleeStats(raw, row, modes) }),
  });
}
