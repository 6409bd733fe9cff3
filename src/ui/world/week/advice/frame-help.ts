/** What a frame of the Circuit would add to the player's weapon. */
import { withScenario } from "#engine/model/builds/build.ts";
import { newUnitBuild } from "#engine/model/builds/unit-build.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { withSupport } from "#engine/model/loadouts/support.ts";
import { modsIn } from "#engine/model/slots/slots.ts";
import { supportFor } from "#ui/game/loadouts/supported.ts";
import { readOwnBuilds } from "#ui/game/owning/own-builds.ts";

/** The first weapon of the equipped loadout, or else of the player's others, with no frame behind it. */
export async function readMainWeapon(catalogue: Catalogue): Promise<WeaponBuild | null> {
  const own = (await readOwnBuilds(catalogue)).find(
    ({ build }) => build.weapon.category !== "exalted" && modsIn(build.slots).length > 0,
  );
  return own ? withScenario(withSupport(own.build, null), { goal: "kill" }) : null;
}

/** The weapon with what the frame adds before it has any mod. Null where that is nothing. */
export async function helpedBy(catalogue: Catalogue, name: string, weapon: WeaponBuild) {
  const unit = catalogue.roster.units.find((own) => own.name === name);
  if (!unit) return null;
  const loadout = { name, frame: newUnitBuild(unit), switches: {}, primer: null };
  const support = await supportFor(catalogue, loadout);
  return support.parts.length > 0 ? withSupport(weapon, support) : null;
}
