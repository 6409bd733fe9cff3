/** What an ability may hold, in a skills file or in storage. */
import * as v from "valibot";
import { DAMAGE_TYPES } from "../effects/damage-types.ts";
import {
  ABILITY_LIMITS,
  ABILITY_TAGS,
  type Ability,
  DIRECTIVES,
  FIELDS,
  FIGURE_UNITS,
  GROUP_KINDS,
  RULES,
  SCALES,
  TARGETS,
} from "./ability.ts";

const {
  value: MOST,
  name: NAME,
  description: DESCRIPTION,
  groups: GROUPS,
  figures: FIGURES,
} = ABILITY_LIMITS;

const number = v.pipe(v.number(), v.minValue(-MOST), v.maxValue(MOST));
const cost = v.pipe(v.number(), v.minValue(0), v.maxValue(MOST));
const text = (most: number) => v.pipe(v.string(), v.maxLength(most));
const list = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(v.array(item), v.maxLength(most));
const set = <const Names extends readonly string[]>(names: Names) =>
  v.pipe(
    v.array(v.picklist(names)),
    v.transform((own) => [...new Set(own)]),
  );

const figure = v.pipe(
  v.strictObject({
    field: v.picklist(FIELDS),
    label: v.optional(text(NAME)),
    value: number,
    unit: v.optional(v.picklist(FIGURE_UNITS)),
    scale: v.optional(v.picklist(SCALES)),
    rule: v.optional(v.picklist(RULES)),
    perArmor: v.optional(number),
    min: v.optional(number),
    max: v.optional(number),
    subsumed: v.optional(number),
    subsumedMax: v.optional(number),
    types: v.optional(set(DAMAGE_TYPES)),
  }),
  v.forward(
    v.check(({ min = -MOST, max = MOST }) => min <= max),
    ["min"],
  ),
);

const groups = list(
  v.strictObject({
    kind: v.picklist(GROUP_KINDS),
    figures: list(figure, FIGURES),
    description: v.optional(text(DESCRIPTION)),
    target: v.optional(v.picklist(TARGETS)),
    directive: v.optional(v.picklist(DIRECTIVES)),
    affectedBy: v.optional(text(NAME)),
    weapon: v.optional(text(NAME)),
  }),
  GROUPS,
);

export const abilitySchema = v.strictObject({
  id: text(NAME),
  tags: set(ABILITY_TAGS),
  oneHanded: v.optional(v.boolean()),
  cost,
  drain: v.optional(cost),
  costPerUse: v.optional(cost),
  resource: v.optional(v.literal("shield")),
  groups,
  augment: v.optional(v.strictObject({ mod: text(NAME), cost: v.optional(cost), groups })),
}) satisfies v.GenericSchema<Ability>;

/** A record of the table `abilityOverrides`. */
export const abilityOverrideSchema = v.object({
  id: v.string(),
  format: v.literal(1),
  ability: abilitySchema,
  updatedAt: v.number(),
});

export type AbilityOverride = v.InferOutput<typeof abilityOverrideSchema>;

/** Parsing puts the keys in the schema's order. */
const canonical = (ability: Ability) => JSON.stringify(v.safeParse(abilitySchema, ability).output);

export const isSameAbility = (a: Ability, b: Ability) => canonical(a) === canonical(b);
