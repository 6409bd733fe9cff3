import type { Ability } from "#engine/ability/ability.ts";
import type { AbilityOverride } from "#engine/ability/schema.ts";
import { database } from "./database.ts";

const FORMAT = 1;

const overrides = database.table<AbilityOverride, string>("abilityOverrides");

export const listAbilityOverrides = async (): Promise<Ability[]> =>
  (await overrides.toArray())
    .filter(({ format }) => format === FORMAT)
    .map(({ ability }) => ability);

/** In one transaction, so that an import is stored whole or not at all. */
export const changeAbilityOverrides = (kept: readonly Ability[], droppedIds: readonly string[]) =>
  database.transaction("rw", overrides, async () => {
    await overrides.bulkDelete([...droppedIds]);
    await overrides.bulkPut(
      kept.map((ability) => ({ id: ability.id, format: FORMAT, ability, updatedAt: Date.now() })),
    );
  });
