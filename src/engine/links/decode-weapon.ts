/** Loads all that a link's code allows, and says what it had to drop. Nothing is checked for legality here. */
import type { Catalogue } from "../catalogue/catalogue.ts";
import { MOD_SLOT_COUNT } from "../catalogue/defaults.ts";
import type { Buff, Mod } from "../catalogue/types.ts";
import { type Equipped, slotTakes } from "../loadout/loadout.ts";
import { clamp } from "../numbers.ts";
import { failed, ok, type Result } from "../result.ts";
import { RIVEN_KEY, rivenMod, withRivenRevalued } from "../riven/riven-mod.ts";
import { LINK_LIMIT } from "../text.ts";
import { activateBuff, CUSTOM_BUFF_ID, customBuff, MAX_BUFF_POWER } from "../weapon/buffs.ts";
import {
  type ActiveBuff,
  BONUS_ELEMENT_RANGE,
  newBuild,
  type WeaponBuild,
} from "../weapon/build.ts";
import { CUSTOM_KEY, customMod } from "../weapon/custom-mod.ts";
import { equip } from "../weapon/gains.ts";
import {
  type BuffCode,
  type BuildCode,
  EMPTY_KEY,
  EXTENSION_VERSION,
  parseCode,
  parseSlots,
  type SlotCode,
} from "./build-code.ts";
import { findWeapon } from "./find-weapon.ts";
import type { LinkNotice } from "./notices.ts";
import type { WeaponAddress } from "./weapon-address.ts";
import { MAX_LINKED_BONUS, readCustomStats, WEAPON_FIELDS } from "./weapon-fields.ts";

export interface DecodedWeapon {
  build: WeaponBuild;
  notices: LinkNotice[];
}

export type LinkProblem = "unknownWeapon" | "tooLong";

/** The build so far, and all that the steps need. */
interface Reading extends DecodedWeapon {
  catalogue: Catalogue;
  code: BuildCode;
}

function modFor({ catalogue, code, build, notices }: Reading, key: string): Mod | undefined {
  if (key === RIVEN_KEY) {
    const riven = rivenMod(catalogue, code.riven, build.weapon);
    if (!riven) notices.push({ kind: "unreadableRiven" });
    return riven;
  }
  const stats = key === CUSTOM_KEY ? readCustomStats(code.fields.get("c") ?? "") : undefined;
  const mod = stats ? customMod(stats) : catalogue.modByKey(key);
  if (!mod) notices.push({ kind: "unknownMod", key });
  return mod;
}

function itemFor(reading: Reading, { key, rank }: SlotCode): Equipped | undefined {
  const mod = key === EMPTY_KEY ? undefined : modFor(reading, key);
  if (!mod) return undefined;
  if (rank !== undefined && rank > mod.maxRank)
    reading.notices.push({ kind: "rankLowered", mod: mod.key, rank: mod.maxRank });
  return { mod, rank: Math.min(rank ?? mod.maxRank, mod.maxRank) };
}

function put(reading: Reading, item: Equipped, slot: number): void {
  if (slot >= 0) reading.build = equip(reading.build, slot, item);
  else reading.notices.push({ kind: "noSlot", mod: item.mod.key });
}

/** Goes by kind where the position does not fit, since a weapon can gain a slot in a game patch. */
function putInOwnSlot(reading: Reading, item: Equipped, wanted = -1): void {
  const { weapon, loadout } = reading.build;
  const fits = weapon.slots.map(
    ({ kind }, slot) => kind !== "mod" && slotTakes(kind, item.mod) && !loadout[slot],
  );
  put(reading, item, fits[wanted] ? wanted : fits.indexOf(true));
}

function readSlots(reading: Reading): void {
  const { code, notices } = reading;
  const hasModSlots = reading.build.weapon.slots[0].kind === "mod";
  for (const [slot, slotCode] of code.slots.entries()) {
    const item = itemFor(reading, slotCode);
    if (item) put(reading, item, hasModSlots ? slot : -1);
  }
  // The old site could leave a riven in the code without a slot for it.
  const isRivenLeftOver = code.riven && !code.slots.some(({ key }) => key === RIVEN_KEY);
  if (isRivenLeftOver) notices.push({ kind: "unreadable", text: code.riven });

  const { slots, rest } = parseSlots(code.fields.get("x") ?? "", reading.build.weapon.slots.length);
  for (const [index, slotCode] of slots.entries()) {
    const item = itemFor(reading, slotCode);
    if (item) putInOwnSlot(reading, item, index + (hasModSlots ? MOD_SLOT_COUNT : 0));
  }
  if (rest) notices.push({ kind: "unreadable", text: rest });
}

function withSettings({ notices }: Reading, buff: Buff, code: BuffCode): ActiveBuff {
  const usual = activateBuff(buff);
  const asked = {
    power: (buff.power && code.power) ?? usual.power,
    layers: (buff.layers && code.layers) ?? usual.layers,
  };
  const power = clamp(asked.power, -MAX_BUFF_POWER, MAX_BUFF_POWER);
  const layers = Math.min(asked.layers, buff.layers?.max ?? 1);
  if (power !== asked.power || layers !== asked.layers)
    notices.push({ kind: "buffLimited", buff: buff.name });
  return { buff, power, layers };
}

/** Riven Mirror had no slots for arcanes or the bonus element, and listed them as buffs. */
function readBuff(reading: Reading, code: BuffCode): void {
  const { catalogue, build, notices } = reading;
  const own = <Value>(table: Record<string, Value>) =>
    Object.hasOwn(table, code.id) ? table[code.id] : undefined;

  const arcaneKey = own(catalogue.oldArcaneBuffs);
  if (arcaneKey) {
    const item = itemFor(reading, { key: arcaneKey, rank: code.layers });
    if (item) putInOwnSlot(reading, item);
    return;
  }
  const type = own(catalogue.oldBonusElementBuffs);
  if (type && build.weapon.hasBonusElement && !build.bonusElement) {
    const value =
      code.power === undefined
        ? BONUS_ELEMENT_RANGE.max
        : clamp(Math.round(code.power * 10) / 1000, 0, MAX_LINKED_BONUS);
    reading.build = { ...build, bonusElement: { type, value } };
    return;
  }

  const stats =
    code.id === CUSTOM_BUFF_ID ? readCustomStats(reading.code.fields.get("b") ?? "") : undefined;
  const buff = stats ? customBuff(stats).buff : catalogue.buffs.find(({ id }) => id === code.id);
  const isRepeat = build.buffs.some((active) => active.buff.id === code.id);
  if (buff && !isRepeat)
    reading.build = { ...build, buffs: [...build.buffs, withSettings(reading, buff, code)] };
  else notices.push({ kind: "unknownBuff", id: code.id });
}

function readFields(reading: Reading): void {
  for (const [letter, text] of reading.code.fields) {
    if ("xcb".includes(letter)) continue;
    const next = Object.hasOwn(WEAPON_FIELDS, letter)
      ? WEAPON_FIELDS[letter].read(text, reading.build, reading.catalogue)
      : undefined;
    if (next) reading.build = next;
    else reading.notices.push({ kind: "unreadable", text: letter + text });
  }
}

export function decodeWeapon(
  catalogue: Catalogue,
  address: WeaponAddress,
): Result<DecodedWeapon, LinkProblem> {
  if (Object.values(address).join("/").length > LINK_LIMIT) return failed("tooLong");
  const found = findWeapon(catalogue, address);
  if (!found) return failed("unknownWeapon");

  const code = parseCode(address.code ?? "", MOD_SLOT_COUNT);
  const reading: Reading = {
    catalogue,
    code,
    build: newBuild(found.weapon, found.mode),
    notices: found.notices,
  };
  if (code.version !== EXTENSION_VERSION) {
    reading.notices.push(
      /^\d+$/.test(code.version)
        ? { kind: "newerVersion" }
        : { kind: "unreadable", text: `~${code.version}` },
    );
    code.fields.clear();
  }
  readSlots(reading);
  for (const buff of code.buffs) readBuff(reading, buff);
  readFields(reading);
  return ok({ build: withRivenRevalued(catalogue, reading.build), notices: reading.notices });
}
