/** Riven Mirror's links. A case uses the old site's names and buff ids, which are mapped to ours before comparing. */
import { join } from "node:path";
import { findAddress } from "#engine/links/address.ts";
import { decodeWeapon } from "#engine/links/decode-weapon.ts";
import { addressOfUnit, decodeUnit } from "#engine/links/unit-code.ts";
import { isUnitBuild } from "#engine/model/builds/any-build.ts";
import type { UnitBuild } from "#engine/model/builds/unit-build.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { MOA_PARTS } from "#engine/model/catalogue/units.ts";
import { parseMoa } from "#engine/model/items/moa.ts";
import { parseAssembly } from "#engine/model/items/modular.ts";
import { nameKey } from "#engine/shared/text.ts";
import { tables } from "../catalogue/tables.ts";
import { loadCatalogue } from "../load-catalogue.ts";
import { type Case, differences, readSample } from "./cases.ts";
import { checkBuffs, checkMods, type Expected } from "./link-slots.ts";
import { checkRiven, checkRivenLink } from "./riven-links.ts";

function checkWeapon(
  catalogue: Catalogue,
  { weapon, mode }: WeaponBuild,
  expected: Expected,
): string[] {
  const assembly = parseAssembly(catalogue.parts, weapon.id);
  if (assembly) {
    const wanted = Object.values(expected.parts ?? {});
    const found = assembly.parts.map((part, index) =>
      part && part.id === wanted[index] ? part.id : (part?.name ?? null),
    );
    return [
      ...differences("parts", found, wanted),
      ...differences("mode", mode.id, weapon.modes[0].id),
    ];
  }
  // The old site's list names the attack of each mode number. Where it names none, expect its first mode.
  const oldModes = tables.oldLinks.modes[expected.name] ?? [];
  const attack = oldModes[expected.mode ?? 0]?.attack || oldModes[0]?.attack;
  const hasAttack = attack
    ? mode.attacks.some(({ name }) => name === attack)
    : mode.name === weapon.modes[0].name;
  const alias = catalogue.weaponAliases.find(({ name }) => name === expected.name);
  const wanted = alias ? catalogue.weaponNamed(alias.weapon)?.name : expected.name;
  return [
    ...differences("weapon", nameKey(weapon.name), nameKey(wanted ?? "")),
    ...(hasAttack ? [] : [`mode is ${mode.name}, expected the one with ${attack}`]),
  ];
}

function checkUnit(
  { roster }: Catalogue,
  { unit }: UnitBuild,
  { type, name, parts }: Expected,
): string[] {
  const found = parseMoa(roster, unit.id)?.map(
    (position, index) => roster.moa[MOA_PARTS[index]][position].name,
  );
  return [
    ...differences("builder", addressOfUnit(unit).route, type),
    ...differences("unit", nameKey(unit.name), nameKey(roster.aliases[name] ?? name)),
    ...(parts ? differences("parts", found, Object.values(parts)) : []),
  ];
}

function checkLink(catalogue: Catalogue, link: string, expected: Expected): string[] {
  const address = findAddress(link);
  if (!address) throw new Error("it is no build's link");
  const decoded = (address.route ? decodeUnit : decodeWeapon)(catalogue, address);
  if (!decoded.ok || expected.error) {
    return differences(
      "error",
      decoded.ok ? undefined : decoded.problem,
      expected.error && "unknownItem",
    );
  }
  const { build } = decoded.value;
  return [
    ...(isUnitBuild(build)
      ? checkUnit(catalogue, build, expected)
      : [
          ...checkWeapon(catalogue, build, expected),
          ...checkRiven(catalogue, build, expected.riven),
        ]),
    ...checkMods(
      catalogue,
      isUnitBuild(build) ? build.unit : build.weapon,
      build.slots,
      link,
      expected,
    ),
    ...checkBuffs(catalogue, build, expected),
  ];
}

export function linkCases(folder: string): Case[] {
  const { links } = readSample<{ links: { id: string; link: string; expect: Expected }[] }>(
    join(folder, "legacy-links.json"),
  );
  const catalogue = loadCatalogue();
  return links.map(({ id, link, expect }) => {
    const route = /\/(weapon|warframe|companion|riven)(?:-v1)?\//.exec(link)?.[1] ?? "other";
    return {
      id,
      subject: route === "warframe" ? "frame" : route,
      run: () => (route === "riven" ? checkRivenLink : checkLink)(catalogue, link, expect),
    };
  });
}
