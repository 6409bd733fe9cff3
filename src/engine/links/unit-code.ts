/** The links of frames, archwings, Necramechs and companions. */

import { newUnitBuild, onUnit, type UnitBuild } from "#engine/model/builds/unit-build.ts";
import { newBuild } from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { isCompanion, type Unit } from "#engine/model/catalogue/units.ts";
import { ownEntry } from "#engine/shared/records.ts";
import { failed, ok, type Result } from "#engine/shared/result.ts";
import type { Address } from "./address.ts";
import { formatCode } from "./build-code.ts";
import { findUnit } from "./find-unit.ts";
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
import { readWeaponField, UNIT_FIELDS, writeWeaponField } from "./unit-fields.ts";
import { writeFields, writeSlots } from "./write-code.ts";

const CODE_SLOTS = 10;

/** A frame's code starts with its aura and exilus, which an archwing leaves empty. */
function positionsOf(unit: Unit): number[] {
  const first = isCompanion(unit)
    ? []
    : ["aura", "exilus"].map((own) => unit.slots.findIndex(({ kind }) => kind === own));
  return [...first, ...unit.slots.keys()].slice(0, CODE_SLOTS);
}

export const addressOfUnit = (unit: Unit): Address => ({
  route: isCompanion(unit) ? "companion" : "warframe",
  id: unit.id,
});

export function encodeUnit(build: UnitBuild): Address {
  const { unit, weapon } = build;
  const code = writeSlots(build, unit, positionsOf(unit));
  writeFields(code, UNIT_FIELDS, build, newUnitBuild(unit));
  if (weapon) code.fields.set("w", writeWeaponField(weapon));
  return { ...addressOfUnit(unit), code: formatCode(code) };
}

function modFor({ catalogue, host, notices }: Reading<UnitBuild>, key: string): Mod | undefined {
  const { shards, kubrowKeys } = catalogue.roster;
  const meant = (host.tags.includes("Kubrow") && ownEntry(kubrowKeys, key)) || key;
  const mod = shards.find((shard) => shard.key === key) ?? catalogue.modByKey(meant);
  if (!mod) notices.push({ kind: "unknownMod", key });
  return mod && onUnit(mod);
}

/** A companion starts with the weapon that it comes with. */
function readWeapon(reading: Reading<UnitBuild>): void {
  const { catalogue, code, build, notices } = reading;
  const text = code.fields.get("w");
  const linked = text === undefined ? undefined : readWeaponField(text, build.unit, catalogue);
  if (text !== undefined)
    notices.push(...(linked?.notices ?? [{ kind: "unreadable", text: `w${text}` }]));
  const own = isCompanion(build.unit)
    ? findWeapon(catalogue, { id: build.unit.weapons[0] })
    : undefined;
  reading.build = {
    ...build,
    weapon: linked?.build ?? (own ? newBuild(own.weapon, own.mode) : null),
  };
}

/** The unit decides the builder, so a companion under `/warframe/` opens too. */
export function decodeUnit(
  catalogue: Catalogue,
  address: Address,
): Result<Decoded<UnitBuild>, LinkProblem> {
  if (isTooLong(address)) return failed("tooLong");
  const unit = findUnit(catalogue.roster, address.id);
  if (!unit) return failed("unknownItem");

  const notices: Reading<UnitBuild>["notices"] = [];
  const code = openCode(address.code, CODE_SLOTS, notices);
  const reading: Reading<UnitBuild> = {
    catalogue,
    code,
    notices,
    host: unit,
    positions: positionsOf(unit),
    build: newUnitBuild(unit),
    modFor: (key) => modFor(reading, key),
  };
  readSlots(reading);
  if (code.riven) notices.push({ kind: "unreadable", text: code.riven });
  for (const buff of code.buffs) {
    // A weapon's arcane that strengthens the frame, such as Pax Bolt, is a buff here.
    const isBuff = catalogue.buffs.some(({ id }) => id === buff.id);
    if (isBuff || !readOldArcane(reading, buff)) readBuff(reading, buff);
  }
  readFields(reading, UNIT_FIELDS, "xw");
  readWeapon(reading);
  return ok({ build: reading.build, notices });
}
