/** The fields of an ability, with the limits that a skills file or a stored edit must keep. */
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

const MOST = ABILITY_LIMITS.value;

const number = v.pipe(v.number(), v.minValue(-MOST), v.maxValue(MOST));
const cost = v.pipe(v.number(), v.minValue(0), v.maxValue(MOST));
const name = v.pipe(v.string(), v.maxLength(ABILITY_LIMITS.name));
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
    /** Shown in place of the field's name. An effect's label names the stat that it changes. */
    label: v.optional(name),
    /** As the game prints it with every stat at 100%: 50 with the unit % is one half. */
    value: number,
    unit: v.optional(v.picklist(FIGURE_UNITS)),
    scale: v.optional(v.picklist(SCALES)),
    rule: v.optional(v.picklist(RULES)),
    /** Added to the value for each point of armour, before scaling. */
    perArmor: v.optional(number),
    /** Limits after scaling. */
    min: v.optional(number),
    max: v.optional(number),
    /** The value and the upper limit on another frame, where the Helminth weakens them. */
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
    figures: list(figure, ABILITY_LIMITS.figures),
    description: v.optional(v.pipe(v.string(), v.maxLength(ABILITY_LIMITS.description))),
    /** Which weapons it acts on. */
    target: v.optional(v.picklist(TARGETS)),
    /** How precisely it must be aimed. */
    directive: v.optional(v.picklist(DIRECTIVES)),
    /** The class of weapon whose mods it takes. */
    affectedBy: v.optional(name),
    /** The exalted weapon that these figures describe. If absent, they describe the frame. */
    weapon: v.optional(name),
  }),
  ABILITY_LIMITS.groups,
);

export const abilitySchema = v.strictObject({
  /** Its English name. */
  id: name,
  tags: set(ABILITY_TAGS),
  oneHanded: v.optional(v.boolean()),
  cost,
  /** Energy each second while the ability is channelled. */
  drain: v.optional(cost),
  costPerUse: v.optional(cost),
  /** Hildryn pays in shields. */
  resource: v.optional(v.literal("shield")),
  groups,
  /** What changes while the augment mod is equipped. */
  augment: v.optional(v.strictObject({ mod: name, cost: v.optional(cost), groups })),
});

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
