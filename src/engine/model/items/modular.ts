/** Kitguns, zaws and amps: weapons put together from parts. */

import { sum } from "#engine/shared/numbers.ts";
import { nameKey } from "#engine/shared/text.ts";
import {
  FRAME_ARCANE_SLOTS,
  MOD_SLOTS,
  makeAttack,
  makeMelee,
  makeMode,
  makeWeapon,
  slotsOf,
} from "../catalogue/defaults.ts";
import type { Brace, Emitter, Part, Parts } from "../catalogue/parts.ts";
import type { FireMode, Weapon } from "../catalogue/types.ts";
import { damageVector } from "../effects/damage-types.ts";
import { USUAL_MAX_COMBO } from "./counters.ts";

const MODULAR_KINDS = ["kitgun", "zaw", "amp"] as const;
type ModularKind = (typeof MODULAR_KINDS)[number];

/** Chamber, grip, loader; strike, grip, link; or prism, scaffold, brace. */
export interface Assembly {
  kind: ModularKind;
  parts: readonly (Part | undefined)[];
}

const DEFAULT_LOADER = "Killstream";
const AMP_BASE = { energyPool: 100, rechargeDelay: 2, rechargeRate: 30 };
const ZAW_COMBO_SECONDS = 5;

const KITGUN_TAGS = {
  pistol: ["Pistol"],
  rifle: ["PRIMARY", "Rifle"],
  shotgun: ["PRIMARY", "Shotgun"],
};

export function partChoices(parts: Parts, kind: ModularKind): readonly (readonly Part[])[] {
  if (kind === "kitgun") return [parts.chambers, parts.kitgunGrips, parts.loaders];
  if (kind === "zaw") return [parts.strikes, parts.zawGrips, parts.links];
  return [parts.prisms, parts.scaffolds, parts.braces];
}

const byId = <Item extends Part>(list: readonly Item[], id: string | undefined) =>
  list.find((part) => nameKey(part.id) === nameKey(id ?? ""));

export function assemblyId({ kind, parts }: Assembly): string {
  const ids = parts.map((part) => part?.id);
  if (kind === "amp") return `AMP-${ids[0] ?? "x"}${ids[1] ?? "x"}${ids[2] ?? "0"}`;
  return [kind.toUpperCase(), ...ids].join("-");
}

/** Reads a modular weapon's id, with defaults for missing parts. Undefined if the main part is missing. */
export function parseAssembly(all: Parts, id: string): Assembly | undefined {
  const [prefix, ...fields] = id.split("-");
  const kind = MODULAR_KINDS.find((candidate) => candidate === prefix.toLowerCase());
  if (!kind) return undefined;
  const ids = kind === "amp" ? [...(fields[0] ?? "")] : fields;
  const parts = partChoices(all, kind).map((list, index) => byId(list, ids[index]));

  if (kind === "amp") {
    if (!parts[0] && !parts[1]) parts[0] = all.prisms[0];
    return fields.length > 0 ? { kind, parts } : undefined;
  }
  if (!parts[0]) return undefined;
  if (kind === "kitgun") {
    parts[1] ??= byId(all.kitgunGrips, byId(all.chambers, parts[0].id)?.defaultGrip);
    parts[2] ??= byId(all.loaders, DEFAULT_LOADER);
  }
  return { kind, parts };
}

function kitgun(all: Parts, assembly: Assembly): Weapon | undefined {
  const [chamberId, gripId, loaderId] = assembly.parts.map((part) => part?.id);
  const chamber = byId(all.chambers, chamberId);
  const loader = byId(all.loaders, loaderId);
  const form = all.kitgunForms.find((row) => row.chamber === chamberId && row.grip === gripId);
  if (!chamber || !loader || !form) return undefined;

  const isPistol = form.modPool === "pistol";
  const magazine = chamber.magazines[loader.magazineTier];
  const modes = form.modes.map((mode) => ({
    ...mode,
    magazine,
    reloadSeconds: loader.reloadSeconds,
    addedBatteryRate: chamber.rechargeRates[Number(isPistol)],
    attacks: mode.attacks.map((attack) => ({
      ...attack,
      critChance: attack.critChance + loader.critChance,
      critMultiplier: attack.critMultiplier + loader.critMultiplier,
      statusChance: attack.statusChance + loader.statusChance,
    })),
  }));
  const triggerTags = { semi: ["SEMI_AUTO"], held: ["BEAM"] }[modes[0].trigger as string] ?? [];
  return makeWeapon({
    id: assemblyId(assembly),
    name: chamber.name,
    category: "kitgun",
    className: "Kitgun",
    rivenFamily: chamber.name,
    rivenClass: "kitgun",
    slots: slotsOf([
      ...MOD_SLOTS,
      "exilus",
      isPistol ? "secondaryArcane" : "primaryArcane",
      "kitgunArcane",
      ...FRAME_ARCANE_SLOTS,
    ]),
    tags: [
      ...KITGUN_TAGS[form.modPool],
      ...triggerTags,
      ...(magazine >= 6 ? ["MAGAZINE_6"] : []),
      "GUN",
      "MODULAR_GUN",
      chamber.name,
    ],
    maxAmmo: form.maxAmmo,
    uncounted: form.uncounted,
    modes,
    // Riven Mirror listed the Tombfinger's charged shot second, and opened on it.
    oldModes: modes.length > 1 ? modes.map(() => ({ name: "", mode: modes[0].id })) : [],
  });
}

function zaw(all: Parts, assembly: Assembly): Weapon | undefined {
  const [strikeId, gripId, linkId] = assembly.parts.map((part) => part?.id);
  const strike = byId(all.strikes, strikeId);
  if (!strike) return undefined;
  const grip = byId(all.zawGrips, gripId);
  const link = byId(all.links, linkId);

  const listed = sum(strike.damage);
  const added = (grip?.damage ?? 0) + (link?.damage ?? 0);
  const total = (listed + added) * (grip?.twoHanded ? strike.twoHandedMultiplier : 1);
  const typeCount = strike.damage.filter((amount) => amount > 0).length;
  const damage = strike.damage.map((amount) => {
    if (amount === 0) return 0;
    return strike.evenSplit ? amount + (total - listed) / typeCount : (amount * total) / listed;
  });
  const stance = grip?.twoHanded ? strike.twoHandedStance : strike.oneHandedStance;
  const attack = makeAttack({
    name: "Normal Attack",
    damage,
    critChance: strike.critChance + (link?.critChance ?? 0),
    critMultiplier: strike.critMultiplier,
    statusChance: strike.statusChance + (link?.statusChance ?? 0),
  });
  return makeWeapon({
    id: assemblyId(assembly),
    name: strike.name,
    category: "zaw",
    className: stance,
    rivenFamily: strike.name,
    rivenClass: "zaw",
    slots: slotsOf([
      ...MOD_SLOTS,
      "exilus",
      "stance",
      "meleeArcane",
      "zawArcane",
      ...FRAME_ARCANE_SLOTS,
    ]),
    tags: ["Melee", stance, "MELEE", "ZAW", strike.name],
    melee: makeMelee({
      ...all.zawClasses.find((own) => own.stance === stance)?.melee,
      comboSeconds: ZAW_COMBO_SECONDS,
      range: grip?.twoHanded ? strike.twoHandedRange : strike.oneHandedRange,
      maxCombo: USUAL_MAX_COMBO,
    }),
    modes: [
      makeMode({
        name: attack.name,
        trigger: "melee",
        melee: "swing",
        // The grip gives the base speed, which is taken as 1 when there is no grip.
        fireRate: strike.speed + (grip?.speed ?? 1) + (link?.speed ?? 0),
        doubt: grip ? undefined : "approximate",
        attacks: [attack],
      }),
    ],
  });
}

function ampMode(emitter: Emitter, brace: Brace | undefined): FireMode {
  const delay = AMP_BASE.rechargeDelay + (brace?.rechargeDelay ?? 0);
  const attack = makeAttack({
    name: emitter.name,
    damage: damageVector({ void: emitter.voidDamage }),
    critChance: emitter.critChance + (brace?.critChance ?? 0),
    critMultiplier: emitter.critMultiplier,
    statusChance: emitter.statusChance + (brace?.statusChance ?? 0),
  });
  return makeMode({
    name: emitter.name,
    trigger: emitter.trigger,
    fireRate: emitter.fireRate,
    ammoPerShot: emitter.energyPerShot,
    magazine: AMP_BASE.energyPool + (brace?.energyPool ?? 0),
    battery: {
      roundsPerSecond: AMP_BASE.rechargeRate + (brace?.rechargeRate ?? 0),
      delay,
      delayWhenEmpty: delay,
    },
    doubt: "approximate",
    attacks: [attack],
  });
}

function amp(all: Parts, assembly: Assembly): Weapon | undefined {
  const [prismId, scaffoldId, braceId] = assembly.parts.map((part) => part?.id);
  const emitters = [byId(all.prisms, prismId), byId(all.scaffolds, scaffoldId)];
  const modes = emitters.flatMap((emitter) =>
    emitter ? ampMode(emitter, byId(all.braces, braceId)) : [],
  );
  if (modes.length === 0) return undefined;
  return makeWeapon({
    id: assemblyId(assembly),
    name: "Amp",
    category: "amp",
    className: "Amp",
    slots: slotsOf(["ampArcane", "ampArcane", "operatorArcane", "operatorArcane"]),
    tags: ["AMP"],
    modes,
  });
}

export const assemble = (all: Parts, assembly: Assembly): Weapon | undefined =>
  ({ kitgun, zaw, amp })[assembly.kind](all, assembly);

/** One default weapon for each kitgun chamber and zaw strike, and one amp. */
export function modularWeapons(all: Parts): Weapon[] {
  return MODULAR_KINDS.flatMap((kind) => {
    const [mains, seconds, thirds] = partChoices(all, kind);
    return (kind === "amp" ? mains.slice(0, 1) : mains).flatMap((first) => {
      const parts = kind === "kitgun" ? [first] : [first, seconds[0], thirds[0]];
      const assembly = parseAssembly(all, assemblyId({ kind, parts }));
      return (assembly && assemble(all, assembly)) ?? [];
    });
  });
}

/** An amp needs a prism or a scaffold, and a zaw its strike; a kitgun needs everything. */
export function canLeaveOut({ kind, parts }: Assembly, position: number): boolean {
  if (kind === "amp") return position === 2 || parts[1 - position] !== undefined;
  return kind === "zaw" && position > 0;
}
