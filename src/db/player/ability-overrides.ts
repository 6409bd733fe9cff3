import type { Ability } from "#engine/model/abilities/ability.ts";
import type { AbilityOverride } from "#engine/model/abilities/schema.ts";
import { database } from "../database.ts";
import type { Preference } from "../preferences/preferences.ts";

const FORMAT = 1;

const overrides = database.table<AbilityOverride, string>("abilityOverrides");

export const listAbilityOverrides = async (): Promise<Ability[]> =>
  (await overrides.toArray())
    .filter(({ format }) => format === FORMAT)
    .map(({ ability }) => ability);

/** By ability id. Undefined means unedited. */
export type AbilityEdits = Record<string, Ability | undefined>;

const read = async (): Promise<AbilityEdits> =>
  Object.fromEntries((await listAbilityOverrides()).map((ability) => [ability.id, ability]));

export const ABILITY_EDITS: Preference<AbilityEdits> = {
  defaults: {},
  read,
  // In one transaction, so that an import is stored whole or not at all.
  change: (change) =>
    database.transaction("rw", overrides, async () => {
      const changed = typeof change === "function" ? change(await read()) : change;
      for (const [id, ability] of Object.entries(changed)) {
        if (ability) await overrides.put({ id, format: FORMAT, ability, updatedAt: Date.now() });
        else await overrides.delete(id);
      }
    }),
};
