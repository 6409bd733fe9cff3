/** Riven Mirror's links. A case speaks the old site's names and buff ids, which are mapped to ours before comparing. */
import { join } from "node:path";
import type { Catalogue } from "#engine/catalogue/catalogue.ts";
import { findAddress } from "#engine/links/address.ts";
import { decodeWeapon } from "#engine/links/decode-weapon.ts";
import { findWeapon } from "#engine/links/find-weapon.ts";
import { equippedIn } from "#engine/loadout/loadout.ts";
import { RIVEN_KEY } from "#engine/riven/riven-mod.ts";
import { nameKey } from "#engine/text.ts";
import type { WeaponBuild } from "#engine/weapon/build.ts";
import { parseAssembly } from "#engine/weapon/modular.ts";
import { tables } from "../catalogue/tables.ts";
import { loadCatalogue } from "../load-catalogue.ts";
import { type Case, differences, readSample } from "./cases.ts";
import { checkRiven, checkRivenLink, type ExpectedRiven } from "./riven-links.ts";

interface Expected {
  type?: string;
  error?: string;
  name: string;
  parts?: Record<string, string | null>;
  mode?: number;
  mods?: ({ key: string; rank: number } | null)[];
  buffs?: { id: string; parameter?: number; stacks?: number }[];
  riven?: ExpectedRiven;
}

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
  // The old list names the attack behind each number; without a sure match, the old default stands in.
  const oldModes = tables.oldLinks.modes[expected.name] ?? [];
  const attack = oldModes[expected.mode ?? 0]?.attack || oldModes[0]?.attack;
  const hasAttack = attack
    ? mode.attacks.some(({ name }) => name === attack)
    : mode.name === weapon.modes[0].name;
  const wanted = tables.oldLinks.weapons[expected.name]
    ? findWeapon(catalogue, { id: expected.name })?.weapon.name
    : expected.name;
  return [
    ...differences("weapon", nameKey(weapon.name), nameKey(wanted ?? "")),
    ...(hasAttack ? [] : [`mode is ${mode.name}, expected the one with ${attack}`]),
  ];
}

function checkMods(
  catalogue: Catalogue,
  { loadout, weapon }: WeaponBuild,
  link: string,
  expected: Expected,
): string[] {
  return (expected.mods ?? []).flatMap((wanted, slot) => {
    const item = weapon.slots[slot]?.kind === "mod" ? loadout[slot] : null;
    if (!wanted || !item) return differences(`slot ${slot + 1}`, item?.mod.key, wanted?.key);
    // Without an @ a key means the highest rank, which a few mods have changed since.
    const rank = link.replace(/%40/g, "@").includes(`${wanted.key}@`)
      ? Math.min(wanted.rank, item.mod.maxRank)
      : item.mod.maxRank;
    const key = wanted.key === RIVEN_KEY ? RIVEN_KEY : catalogue.modByKey(wanted.key)?.key;
    const isUnchanged = wanted.rank === item.rank;
    return differences(
      `slot ${slot + 1}`,
      [item.mod.key, item.rank],
      [key, isUnchanged ? wanted.rank : rank],
    );
  });
}

function checkBuffs(catalogue: Catalogue, build: WeaponBuild, { buffs = [] }: Expected): string[] {
  const arcanes = equippedIn(build.loadout).filter(({ mod }) =>
    Object.values(catalogue.oldArcaneBuffs).includes(mod.key),
  );
  const count = build.buffs.length + arcanes.length + Number(Boolean(build.bonusElement));
  return [
    ...differences("number of buffs", count, buffs.length),
    ...buffs.flatMap(({ id, parameter, stacks }) => {
      const [arcaneKey, element] = [
        catalogue.oldArcaneBuffs[id],
        catalogue.oldBonusElementBuffs[id],
      ];
      if (arcaneKey)
        return differences(
          `arcane ${id}`,
          arcanes.find(({ mod }) => mod.key === arcaneKey)?.rank,
          stacks,
        );
      if (element) {
        const { type, value = 0 } = build.bonusElement ?? {};
        return [
          ...differences(`element ${id}`, type, element),
          ...differences(`bonus ${id}`, value * 100, parameter),
        ];
      }
      const active = build.buffs.find(({ buff }) => buff.id === id);
      if (!active) return [`buff ${id} is missing`];
      return differences(
        `buff ${id}`,
        [active.buff.power && active.power, active.buff.layers && active.layers],
        [parameter, stacks],
      );
    }),
  ];
}

function checkLink(catalogue: Catalogue, link: string, expected: Expected): string[] {
  const address = findAddress(link);
  if (!address) throw new Error("only weapon links are read");
  const decoded = decodeWeapon(catalogue, address);
  if (!decoded.ok || expected.error) {
    return differences(
      "error",
      decoded.ok ? undefined : decoded.problem,
      expected.error && "unknownItem",
    );
  }
  const { build } = decoded.value;
  return [
    ...checkWeapon(catalogue, build, expected),
    ...checkMods(catalogue, build, link, expected),
    ...checkBuffs(catalogue, build, expected),
    ...checkRiven(catalogue, build, expected.riven),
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
