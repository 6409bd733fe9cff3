import type { Roster, Unit } from "#engine/model/catalogue/units.ts";
import { assembleMoa, parseMoa } from "#engine/model/items/moa.ts";
import { nameKey } from "#engine/shared/text.ts";

/** By its name however it is typed, Riven Mirror's name for it, or a MOA's parts. */
export function findUnit(roster: Roster, id: string): Unit | undefined {
  const named = (name = "") => roster.units.find((unit) => nameKey(unit.id) === nameKey(name));
  const alias = Object.entries(roster.aliases).find(([name]) => nameKey(name) === nameKey(id))?.[1];
  const unit = named(alias ?? id);
  const parts = parseMoa(roster, unit?.name ?? id);
  return parts ? assembleMoa(roster, parts) : unit;
}
