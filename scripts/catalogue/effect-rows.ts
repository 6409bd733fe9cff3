/** Reads the effects and triggers that the tables in data/ hold. A misspelt name stops the build. */
import * as v from "valibot";
import { isCondition } from "#engine/model/effects/conditions.ts";
import { type AnyStat, type Effect, effect } from "#engine/model/effects/effects.ts";
import { isStat } from "#engine/model/effects/stats.ts";
import {
  DECAYS,
  ENDINGS,
  EVENT_SWITCHES,
  eventOf,
  RARER_CASES,
  type Trigger,
} from "#engine/model/effects/triggers.ts";

/** What a card or a table says of a trigger, beyond what its switch implies. */
export type TriggerRow = Partial<Omit<Trigger, "stacks">>;

export interface EffectRow {
  stat: string;
  value: number;
  when?: string[];
  stacks?: number;
  trigger?: TriggerRow;
}

const known = Object.values(EVENT_SWITCHES);
const positive = v.pipe(v.number(), v.gtValue(0));

const TriggerSchema = v.strictObject({
  event: v.picklist(known.map(({ event }) => event)),
  only: v.optional(
    v.picklist([...known.flatMap((row) => ("only" in row ? row.only : [])), ...RARER_CASES]),
  ),
  count: v.optional(v.pipe(positive, v.integer())),
  withinSeconds: v.optional(positive),
  chance: v.optional(v.pipe(positive, v.maxValue(1))),
  seconds: v.optional(positive),
  shots: v.optional(v.pipe(positive, v.integer())),
  stacks: positive,
  decay: v.optional(v.picklist(DECAYS)),
  refreshes: v.optional(v.literal(false)),
  until: v.optional(v.picklist(ENDINGS)),
});

export function checkedTrigger(row: Partial<Trigger>): Trigger {
  const { success, output, issues } = v.safeParse(TriggerSchema, { stacks: 1, ...row });
  if (!success) throw new Error(`Bad trigger ${JSON.stringify(row)}\n${v.summarize(issues)}`);
  return output;
}

/** Gives an effect the event of its first condition, with the row laid over it. A state has none. */
export function withTrigger<Of extends AnyStat>(item: Effect<Of>, row?: TriggerRow): Effect<Of> {
  const { ramps: _, seldom: __, ...implied } = eventOf(item.when[0]) ?? {};
  const fields = { ...implied, ...row };
  if (Object.keys(fields).length === 0) return item;
  return { ...item, trigger: checkedTrigger({ ...fields, stacks: item.stacks }) };
}

export function effectOfRow({ stat, value, when = [], stacks = 1, trigger }: EffectRow): Effect {
  if (!isStat(stat)) throw new Error(`Unknown stat "${stat}" in data/`);
  if (!when.every(isCondition)) throw new Error(`Unknown condition in "${when}" in data/`);
  return withTrigger(effect(stat, value, { when, stacks }), trigger);
}
