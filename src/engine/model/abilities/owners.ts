import type { Roster, Unit } from "../catalogue/units.ts";

export interface AbilityOwner {
  name: string;
  abilities: string[];
  /** Absent for the Helminth. */
  unit?: Unit;
}

/** Every frame that has abilities, then the Helminth with the abilities that no frame has. */
export function abilityOwners({ units, subsumable }: Roster): AbilityOwner[] {
  const owners = units
    .filter(({ abilities }) => abilities.length > 0)
    .map((unit) => ({ name: unit.name, abilities: unit.abilities, unit }));
  const own = subsumable.filter((id) => !owners.some(({ abilities }) => abilities.includes(id)));
  return [...owners, { name: "Helminth", abilities: own }];
}
