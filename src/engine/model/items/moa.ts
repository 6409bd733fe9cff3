/** A MOA's parts. The game's data has no figures for them, so they decide only its name and polarities. */
import { MOA_PARTS, type Roster, type Unit } from "../catalogue/units.ts";

/** The position of each part in its list, in the order of `MOA_PARTS`. */
type MoaChoice = readonly number[];

/** `MOA-3171`, or a model's name for that model with the first of each other part. */
export function parseMoa({ moa }: Roster, id: string): MoaChoice | undefined {
  const model = moa.models.findIndex(({ name }) => name === id);
  const digits = model >= 0 ? String(model + 1) : /^MOA-(\d{1,4})$/i.exec(id)?.[1];
  const choice = MOA_PARTS.map((_, index) => Number(digits?.[index] ?? 1) - 1);
  return digits && MOA_PARTS.every((kind, index) => moa[kind][choice[index]]) ? choice : undefined;
}

export function assembleMoa({ moa, units }: Roster, choice: MoaChoice): Unit | undefined {
  const parts = MOA_PARTS.map((kind, index) => moa[kind][choice[index]]);
  const polarities = parts.flatMap((part) => part.polarities);
  const model = units.find(({ name }) => name === parts[0].name);
  return (
    model && {
      ...model,
      id: `MOA-${choice.map((position) => position + 1).join("")}`,
      slots: model.slots.map((slot, index) => ({ ...slot, polarity: polarities[index] })),
    }
  );
}
