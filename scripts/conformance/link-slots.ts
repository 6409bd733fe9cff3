/** The mods and buffs of a link, on a weapon, a frame or a companion. */

import { type AnyBuild, isUnitBuild } from "#engine/model/builds/any-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import type { Host, SlotKind } from "#engine/model/catalogue/types.ts";
import { equippedIn, type Slots } from "#engine/model/slots/slots.ts";
import { RIVEN_KEY } from "#engine/rivens/card/riven-mod.ts";
import { differences } from "./cases.ts";
import type { ExpectedRiven } from "./riven-links.ts";

type ExpectedMod = { key: string; name?: string; rank: number } | null;

export interface Expected {
  type?: string;
  error?: string;
  name: string;
  parts?: Record<string, string | null>;
  mode?: number;
  aura?: ExpectedMod;
  exilus?: ExpectedMod;
  mods?: ExpectedMod[];
  buffs?: { id: string; parameter?: number; stacks?: number }[];
  riven?: ExpectedRiven;
}

/** Where two mods share a key, the case's name says which it means. */
function keyMeant(
  catalogue: Catalogue,
  { key, name }: NonNullable<ExpectedMod>,
): string | undefined {
  if (key === RIVEN_KEY) return key;
  const isShared = Object.hasOwn(catalogue.roster.kubrowKeys, key);
  return (isShared ? catalogue.mods.find((mod) => mod.name === name) : catalogue.modByKey(key))
    ?.key;
}

export function checkMods(
  catalogue: Catalogue,
  host: Host,
  slots: Slots,
  link: string,
  expected: Expected,
): string[] {
  const itemsOf = (kind: SlotKind) => slots.filter((_, slot) => host.slots[slot].kind === kind);
  const checks = [
    ...(expected.mods ?? []).map(
      (wanted, slot) => [`slot ${slot + 1}`, wanted, itemsOf("mod")[slot]] as const,
    ),
    ...(["aura", "exilus"] as const).map(
      (kind) => [kind, expected[kind], itemsOf(kind)[0]] as const,
    ),
  ];
  return checks.flatMap(([label, wanted, item]) => {
    if (!wanted || !item) return differences(label, item?.mod.key, wanted?.key);
    // Without an @ a key means the highest rank, which a few mods have changed since.
    const rank = link.replace(/%40/g, "@").includes(`${wanted.key}@`)
      ? Math.min(wanted.rank, item.mod.maxRank)
      : item.mod.maxRank;
    const key = keyMeant(catalogue, wanted);
    return differences(label, [item.mod.key, item.rank], [key, rank]);
  });
}

export function checkBuffs(
  catalogue: Catalogue,
  build: AnyBuild,
  { buffs = [] }: Expected,
): string[] {
  const arcanes = equippedIn(build.slots).filter(({ mod }) =>
    Object.values(catalogue.oldArcaneBuffs).includes(mod.key),
  );
  const bonusElement = isUnitBuild(build) ? null : build.bonusElement;
  const count = build.buffs.length + arcanes.length + Number(Boolean(bonusElement));
  return [
    ...differences("number of buffs", count, buffs.length),
    ...buffs.flatMap(({ id, parameter, stacks }) => {
      const [arcaneKey, element] = [
        catalogue.oldArcaneBuffs[id],
        catalogue.oldBonusElementBuffs[id],
      ];
      const active = build.buffs.find(({ buff }) => buff.id === id);
      if (arcaneKey && !active)
        return differences(
          `arcane ${id}`,
          arcanes.find(({ mod }) => mod.key === arcaneKey)?.rank,
          stacks,
        );
      if (element) {
        const { type, value = 0 } = bonusElement ?? {};
        return [
          ...differences(`element ${id}`, type, element),
          ...differences(`bonus ${id}`, value * 100, parameter),
        ];
      }
      if (!active) return [`buff ${id} is missing`];
      return differences(
        `buff ${id}`,
        [active.buff.power && active.power, active.buff.layers && active.layers],
        [parameter, stacks],
      );
    }),
  ];
}
