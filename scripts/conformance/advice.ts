/** Auto-fill on a fresh weapon against the best builds of a public leaderboard. Our simulation judges both. */
import { join } from "node:path";
import { equip } from "#engine/combat/measure/gains.ts";
import { stockFight } from "#engine/combat/rules/stock-fights.ts";
import { timePerKill } from "#engine/combat/simulation/time-per-kill.ts";
import { findWeapon } from "#engine/links/find-weapon.ts";
import { EVERYTHING } from "#engine/model/arsenal/inventory.ts";
import { freshBuild } from "#engine/model/builds/fresh-build.ts";
import {
  BONUS_ELEMENT_RANGE,
  BONUS_ELEMENTS,
  hostOf,
  type WeaponBuild,
  withMode,
} from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { AIMS } from "#engine/model/enemies/fight.ts";
import { mainModes } from "#engine/model/items/modes.ts";
import { hostRefusal } from "#engine/model/slots/fit.ts";
import { atMaxRank, freeSlots } from "#engine/model/slots/slots.ts";
import { advise } from "#engine/optimiser/weapon/advice.ts";
import { questionOf } from "#engine/optimiser/weapon/problem/question.ts";
import { loadCatalogue } from "../load-catalogue.ts";
import { type Case, readSample } from "./cases.ts";

interface Listed {
  board: string;
  weapon: string;
  played: string;
  mods: string[];
  arcanes?: string[];
  perks?: string[];
  bonusElement?: string;
}

const MOST_SLOWER = 0.03;
/** A seed that Auto-fill does not use, and enough hits to tell a difference of 0.5%. */
const VERDICT = { seed: 99, hits: 400_000 };

const BOARD_AIMS = new Map([
  ["single_target", AIMS.heads],
  ["single_target_no_aim", AIMS.body],
]);

function withMod({ mods }: Catalogue, build: WeaponBuild, name: string): WeaponBuild {
  for (const mod of mods.filter((own) => own.name === name && !hostRefusal(hostOf(build), own))) {
    const [slot] = [mod.slot, ...(mod.slot === "exilus" ? ["mod" as const] : [])].flatMap((kind) =>
      freeSlots(build.weapon, build.slots, kind),
    );
    if (slot !== undefined) return equip(build, slot, atMaxRank(mod));
  }
  throw new Error(`${build.weapon.name} has no place for ${name}`);
}

/** One for each mode of the listed form, since the board does not say which was fired. */
function listedBuilds(catalogue: Catalogue, fresh: WeaponBuild, listed: Listed): WeaponBuild[] {
  const { weapon } = fresh;
  const { mods, arcanes = [], perks = [], bonusElement, played } = listed;
  const type = BONUS_ELEMENTS.find((own) => own === bonusElement);
  if (bonusElement && !type) throw new Error(`no bonus element is called ${bonusElement}`);
  const chosen = weapon.tiers.map((tier, index) => {
    const perk = tier.perks.findIndex(({ name }) => name === perks[index]);
    if (perk < 0 && perks[index]) throw new Error(`${weapon.name} has no perk ${perks[index]}`);
    return perk < 0 ? null : perk;
  });
  const modes = mainModes(weapon).filter(({ incarnon }) => incarnon === (played !== "normalForm"));
  if (modes.length === 0) throw new Error(`${weapon.name} cannot be played as ${played}`);
  return modes.map((mode) =>
    [...mods, ...arcanes].reduce<WeaponBuild>((build, name) => withMod(catalogue, build, name), {
      ...withMode(fresh, mode),
      perks: chosen,
      bonusElement: type ? { type, value: BONUS_ELEMENT_RANGE.max } : null,
    }),
  );
}

function problemsWith(catalogue: Catalogue, listed: Listed): string[] {
  const aim = BOARD_AIMS.get(listed.board);
  if (aim === undefined) throw new Error(`no fight is simulated for the board ${listed.board}`);
  const weapon = findWeapon(catalogue, { id: listed.weapon })?.weapon;
  if (!weapon) throw new Error(`no weapon is called ${listed.weapon}`);

  const fresh = freshBuild(weapon, stockFight(catalogue.bestiary, "current", "levelCap", aim));
  const theirs = Math.min(
    ...listedBuilds(catalogue, fresh, listed).map((build) => timePerKill(build, VERDICT)),
  );
  const { best } = advise(questionOf(catalogue, fresh, EVERYTHING));
  const ours = best ? timePerKill(best.build, VERDICT) : Number.POSITIVE_INFINITY;
  return ours <= theirs * (1 + MOST_SLOWER)
    ? []
    : [
        `in our simulation Auto-fill kills in ${ours.toFixed(2)} s, the listed build in ${theirs.toFixed(2)} s`,
      ];
}

export function adviceCases(folder: string): Case[] {
  const catalogue = loadCatalogue();
  const { builds } = readSample<{ builds: Listed[] }>(join(folder, "rival-builds.json"));
  return builds.map((listed) => ({
    id: `${listed.board} ${listed.weapon}`,
    subject: listed.board === "group_clear" ? "crowd" : "enemy",
    run: () => problemsWith(catalogue, listed),
  }));
}
