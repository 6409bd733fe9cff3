import { useEffect, useMemo, useState } from "react";
import { type WeaponBuild, withMode } from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import type { FireMode, Weapon } from "#engine/model/catalogue/types.ts";
import { variantsOf } from "#engine/rivens/card/families.ts";
import { familyOf } from "#engine/rivens/card/riven.ts";
import { bareBuild } from "#engine/rivens/gain/baseline.ts";
import { type RivenQuestion, rivenQuestionOf } from "#engine/rivens/gain/question.ts";
import { buildAt } from "#ui/game/builds/open-weapon.ts";
import { lastBuildOf } from "#ui/game/builds/stored.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { useInventory } from "#ui/game/data/use-inventory.ts";
import { useGainSettings } from "#ui/game/rivens/gain-goal.ts";

interface Starts {
  builds: WeaponBuild[];
  chosen: number;
}

/** The weapons that one riven fits, each as the question that its gain is measured by. */
export interface Variants {
  all: RivenQuestion[];
  /** The variant that the headline is about. Undefined where the catalogue has none. */
  chosen: RivenQuestion | undefined;
  choose(question: RivenQuestion): void;
  setMode(mode: FireMode): void;
}

/** The player's last build supplies the mode, perks, arcanes and buffs. */
async function startOf(catalogue: Catalogue, weapon: Weapon): Promise<WeaponBuild> {
  const bare = bareBuild(weapon);
  return (await lastBuildOf(catalogue, bare, buildAt))?.build ?? bare;
}

/** A question stays the same object until something in it changes, because answers are remembered by it. */
export function useVariants(families: readonly string[]): (family: string) => Variants | undefined {
  const { catalogue } = useGame();
  const gainSettings = useGainSettings();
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

  const questionFor = useMemo(() => {
    if (!gainSettings || !inventory) return undefined;
    const known = new WeakMap<WeaponBuild, RivenQuestion>();
    return (build: WeaponBuild) => {
      const question =
        known.get(build) ?? rivenQuestionOf(catalogue, build, gainSettings, inventory);
      known.set(build, question);
      return question;
    };
  }, [catalogue, gainSettings, inventory]);

  return (family) => {
    const own = starts[family];
    if (!own || !questionFor) return undefined;
    const { builds, chosen } = own;
    const all = builds.map(questionFor);
    const change = (next: Partial<Starts>) =>
      setStarts((before) => ({ ...before, [family]: { ...own, ...next } }));
    return {
      all,
      chosen: all[chosen],
      choose: (question) => change({ chosen: all.indexOf(question) }),
      setMode: (mode) => change({ builds: builds.with(chosen, withMode(builds[chosen], mode)) }),
    };
  };
}
