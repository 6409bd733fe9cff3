/** Validates reminders from outside: a backup, another device, a request to the server. */
import * as v from "valibot";
import { whole } from "#engine/shared/schemas.ts";
import { LAST_TIME } from "#engine/shared/time.ts";
import { CYCLE_IDS, statesOf } from "../cycles.ts";
import type { Rule } from "./reminder.ts";

export const plainText = (maxLength: number) =>
  v.pipe(v.string(), v.maxLength(maxLength), v.regex(/^\P{Cc}*$/u, "Not plain text"));
export const time = whole(LAST_TIME);
const minute = whole(24 * 60 - 1);

export const FissureFilterSchema = v.object({
  tier: v.optional(plainText(300)),
  type: v.optional(plainText(300)),
  isSteelPath: v.optional(v.boolean()),
  isRailjack: v.optional(v.boolean()),
});

const RuleSchema: v.GenericSchema<unknown, Rule> = v.pipe(
  v.variant("kind", [
    v.object({
      kind: v.literal("change"),
      cycle: v.picklist(CYCLE_IDS),
      state: v.picklist(CYCLE_IDS.flatMap(statesOf)),
      at: time,
    }),
    v.object({ kind: v.literal("trader"), at: time }),
    v.object({ kind: v.literal("adapter"), weapon: plainText(80), at: time }),
    v.object({ kind: v.literal("nights"), from: minute, to: minute }),
    v.object({ kind: v.literal("fissure"), ...FissureFilterSchema.entries }),
    v.object({ kind: v.literal("invasion"), reward: plainText(300) }),
  ]),
  v.check(
    (rule) => rule.kind !== "change" || statesOf(rule.cycle).includes(rule.state),
    "That cycle has no such state",
  ),
);

export const StoredReminderSchema = v.object({
  id: v.pipe(plainText(64), v.nonEmpty()),
  format: v.literal(1),
  rule: RuleSchema,
  updatedAt: time,
});

export type StoredReminder = v.InferOutput<typeof StoredReminderSchema>;
