import type { Roster, Unit } from "../catalogue/units.ts";

export interface AbilityOwner {
  name: string;
  abilities: string[];
  /** The Helminth is none. */
  unit?: Unit;
}

/** Every unit that has abilities, and the Helminth with those that only it gives. */
export function abilityOwners({ units, subsumable }: Roster): AbilityOwner[] {
  const owners = units
    .filter(({ abilities }) => abilities.length > 0)
    .map((unit) => ({ name: unit.name, abilities: unit.abilities, unit }));
  const own = subsumable.filter((id) => !owners.some(({ abilities }) => abilities.includes(id)));
  return [...owners, { name: "Helminth", abilities: own }];
}
