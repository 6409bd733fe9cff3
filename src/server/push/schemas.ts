import { ECDH } from "node:crypto";
import * as v from "valibot";
import { MAX_ANNOUNCED, MAX_REMINDERS, type Rule } from "#engine/reminders/reminder.ts";
import { CYCLE_IDS, statesOf } from "#engine/world/cycles.ts";
import { wallClock } from "#engine/world/wall-clock.ts";
import type { Schedule, TestPush } from "#net/push-api.ts";

const accepts = (use: (value: string) => unknown, message: string) =>
  v.check((value: string) => {
    try {
      use(value);
      return true;
    } catch {
      return false;
    }
  }, message);

/** The limits keep the longest announcement under a push's 4 kB. */
const text = (maxLength: number) =>
  v.pipe(v.string(), v.maxLength(maxLength), v.regex(/^\P{Cc}*$/u, "Not plain text"));
const whole = (max: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));
const time = whole(Date.UTC(2200, 0));
const minuteOfDay = whole(24 * 60 - 1);

const subscription = v.object({
  endpoint: text(2000),
  keys: v.object({
    p256dh: v.pipe(
      v.string(),
      v.regex(/^[\w-]{87}=?$/, "Not 65 bytes in base64url"),
      accepts((key) => ECDH.convertKey(key, "prime256v1", "base64url"), "Not a P-256 key"),
    ),
    auth: v.pipe(v.string(), v.regex(/^[\w-]{22}(==)?$/, "Not 16 bytes in base64url")),
  }),
});

const rule: v.GenericSchema<unknown, Rule> = v.pipe(
  v.variant("kind", [
    v.object({
      kind: v.literal("change"),
      cycle: v.picklist(CYCLE_IDS),
      state: v.picklist(CYCLE_IDS.flatMap(statesOf)),
      at: time,
    }),
    v.object({ kind: v.literal("trader"), at: time }),
    v.object({ kind: v.literal("nights"), from: minuteOfDay, to: minuteOfDay }),
    v.object({
      kind: v.literal("fissure"),
      tier: v.optional(text(300)),
      type: v.optional(text(300)),
      isSteelPath: v.optional(v.boolean()),
      isRailjack: v.optional(v.boolean()),
    }),
    v.object({ kind: v.literal("invasion"), reward: text(300) }),
  ]),
  v.check(
    (rule) => rule.kind !== "change" || statesOf(rule.cycle).includes(rule.state),
    "That cycle has no such state",
  ),
);

const wording = { title: text(150), body: text(150) };

export const ScheduleBody: v.GenericSchema<unknown, Schedule> = v.object({
  format: v.literal(1),
  subscription,
  leadMinutes: whole(60),
  timeZone: v.pipe(
    text(64),
    accepts((zone) => wallClock(0, zone), "Not a time zone"),
  ),
  dawn: time,
  reminders: v.pipe(
    v.array(
      v.object({
        id: text(64),
        rule,
        announced: v.pipe(v.array(text(100)), v.maxLength(MAX_ANNOUNCED)),
        ...wording,
      }),
    ),
    v.maxLength(MAX_REMINDERS, `At most ${MAX_REMINDERS} reminders`),
  ),
});

export const TestBody: v.GenericSchema<unknown, TestPush> = v.object({
  format: v.literal(1),
  subscription,
  ...wording,
});
