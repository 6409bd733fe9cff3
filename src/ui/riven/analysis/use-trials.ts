import { useEffect, useMemo, useState } from "react";
import type { Catalogue } from "#engine/catalogue/catalogue.ts";
import type { FireMode, Weapon } from "#engine/catalogue/types.ts";
import { bareBuild } from "#engine/riven/baseline.ts";
import { variantsOf } from "#engine/riven/families.ts";
import { type Trial, trialOf } from "#engine/riven/gain.ts";
import { familyOf } from "#engine/riven/riven.ts";
import { type WeaponBuild, withMode } from "#engine/weapon/build.ts";
import { lastBuildOf } from "../../builds/stored.ts";
import { useGame } from "../../game/use-game.ts";
import { useInventory } from "../../inventory/use-inventory.ts";
import { buildAt } from "../../weapon/editor/open-build.ts";
import { useAssumed } from "../yardstick.ts";

interface Starts {
  builds: WeaponBuild[];
  chosen: number;
}

/** One family's weapons, each set up to be measured. */
export interface Trials {
  all: Trial[];
  /** The variant that the headline speaks of. Undefined where the catalogue has none. */
  chosen: Trial | undefined;
  choose(trial: Trial): void;
  setMode(mode: FireMode): void;
}

/** The player's last build knows their mode, perks, arcanes and buffs. */
async function startOf(catalogue: Catalogue, weapon: Weapon): Promise<WeaponBuild> {
  const bare = bareBuild(weapon);
  return (await lastBuildOf(catalogue, bare, buildAt))?.build ?? bare;
}

/** A trial stays the same object until something in it changes, so answers can be filed under it. */
export function useTrials(families: readonly string[]): (family: string) => Trials | undefined {
  const { catalogue } = useGame();
  const assumed = useAssumed();
  const inventory = useInventory();
  const [starts, setStarts] = useState<Record<string, Starts | undefined>>({});
  const missing = families.find((family) => !starts[family]);

  useEffect(() => {
    if (!missing) return;
    const weapons = variantsOf(catalogue, familyOf(catalogue.rivens, missing));
    void Promise.all(weapons.map((weapon) => startOf(catalogue, weapon))).then((builds) =>
      setStarts((before) => ({ [missing]: { builds, chosen: builds.length - 1 }, ...before })),
    );
  }, [catalogue, missing]);

  const trialFor = useMemo(() => {
    if (!assumed || !inventory) return undefined;
    const known = new WeakMap<WeaponBuild, Trial>();
    return (build: WeaponBuild) => {
      const trial = known.get(build) ?? trialOf(catalogue, build, assumed, inventory);
      known.set(build, trial);
      return trial;
    };
  }, [catalogue, assumed, inventory]);

  return (family) => {
    const own = starts[family];
    if (!own || !trialFor) return undefined;
    const { builds, chosen } = own;
    const all = builds.map(trialFor);
    const change = (next: Partial<Starts>) =>
      setStarts((before) => ({ ...before, [family]: { ...own, ...next } }));
    return {
      all,
      chosen: all[chosen],
      choose: (trial) => change({ chosen: all.indexOf(trial) }),
      setMode: (mode) => change({ builds: builds.with(chosen, withMode(builds[chosen], mode)) }),
    };
  };
}
