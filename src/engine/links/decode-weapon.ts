import { CUSTOM_BUFF_ID, customBuff } from "#engine/model/builds/custom-buff.ts";
import { CUSTOM_KEY, customMod } from "#engine/model/builds/custom-mod.ts";
import {
  BONUS_ELEMENT_RANGE,
  newBuild,
  type WeaponBuild,
} from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { MOD_SLOT_COUNT } from "#engine/model/catalogue/defaults.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { RIVEN_KEY, rivenMod, withRivenRevalued } from "#engine/rivens/card/riven-mod.ts";
import { clamp } from "#engine/shared/numbers.ts";
import { ownEntry } from "#engine/shared/records.ts";
import { failed, ok, type Result } from "#engine/shared/result.ts";
import type { Address } from "./address.ts";
import type { BuffCode } from "./build-code.ts";
import { weaponPositions } from "./encode-weapon.ts";
import { findWeapon } from "./find-weapon.ts";
import {
  type Decoded,
  isTooLong,
  type LinkProblem,
  openCode,
  type Reading,
  readBuff,
  readFields,
  readOldArcane,
  readSlots,
} from "./read-code.ts";
import { MAX_LINKED_BONUS, readCustomStats, WEAPON_FIELDS } from "./weapon-fields.ts";

export type DecodedWeapon = Decoded<WeaponBuild>;

function modFor(
  { catalogue, code, build, notices }: Reading<WeaponBuild>,
  key: string,
): Mod | undefined {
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

/** Riven Mirror listed the bonus element as a buff. */
function readWeaponBuff(reading: Reading<WeaponBuild>, code: BuffCode): void {
  const { catalogue, build } = reading;
  const type = ownEntry(catalogue.oldBonusElementBuffs, code.id);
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
  if (!readOldArcane(reading, code)) readBuff(reading, code, stats && customBuff(stats).buff);
}

export function decodeWeapon(
  catalogue: Catalogue,
  address: Address,
): Result<DecodedWeapon, LinkProblem> {
  if (isTooLong(address)) return failed("tooLong");
  const found = address.route ? undefined : findWeapon(catalogue, address);
  if (!found) return failed("unknownItem");

  const { weapon, mode, notices } = found;
  const code = openCode(address.code, MOD_SLOT_COUNT, notices);
  const reading: Reading<WeaponBuild> = {
    catalogue,
    code,
    notices,
    host: weapon,
    positions: weaponPositions(weapon),
    build: newBuild(weapon, mode),
    modFor: (key) => modFor(reading, key),
  };
  readSlots(reading);
  // The old site could leave a riven in the code without a slot for it.
  if (code.riven && !code.slots.some(({ key }) => key === RIVEN_KEY))
    notices.push({ kind: "unreadable", text: code.riven });
  for (const buff of code.buffs) readWeaponBuff(reading, buff);
  readFields(reading, WEAPON_FIELDS, "xcb");
  return ok({ build: withRivenRevalued(catalogue, reading.build), notices });
}
