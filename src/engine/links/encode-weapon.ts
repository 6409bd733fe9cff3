import { CUSTOM_BUFF_ID } from "#engine/model/builds/custom-buff.ts";
import { CUSTOM_KEY } from "#engine/model/builds/custom-mod.ts";
import { newBuild, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { MOD_SLOT_COUNT } from "#engine/model/catalogue/defaults.ts";
import type { Weapon } from "#engine/model/catalogue/types.ts";
import { modsIn } from "#engine/model/slots/slots.ts";
import { type Address, formatAddress } from "./address.ts";
import { formatCode } from "./build-code.ts";
import { WEAPON_FIELDS, writeCustomStats } from "./weapon-fields.ts";
import { writeFields, writeSlots } from "./write-code.ts";

/** An amp has none of the code's eight slots. */
export const weaponPositions = ({ slots }: Weapon) =>
  Array.from({ length: MOD_SLOT_COUNT }, (_, slot) => (slots[slot]?.kind === "mod" ? slot : -1));

export function encodeWeapon(build: WeaponBuild): Address {
  const { weapon, mode, slots, buffs } = build;
  const mods = modsIn(slots);
  const code = writeSlots(build, weapon, weaponPositions(weapon));
  code.riven = mods.find(({ rivenCode }) => rivenCode)?.rivenCode ?? "";

  const customMod = mods.find(({ key }) => key === CUSTOM_KEY);
  if (customMod) code.fields.set("c", writeCustomStats(customMod.effects));
  const customBuff = buffs.find(({ buff }) => buff.id === CUSTOM_BUFF_ID)?.buff;
  if (customBuff)
    code.fields.set(
      "b",
      writeCustomStats(customBuff.effects.map(({ stat, fixed }) => ({ stat, value: fixed }))),
    );

  writeFields(code, WEAPON_FIELDS, build, newBuild(weapon, mode));
  return {
    id: weapon.id,
    ...(weapon.modes.length > 1 && { mode: mode.id }),
    code: formatCode(code),
  };
}

export const addressOf = (build: WeaponBuild) => formatAddress(encodeWeapon(build));
