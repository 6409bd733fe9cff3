import { ECDH } from "node:crypto";
import * as v from "valibot";
import { whole } from "#engine/shared/schemas.ts";
import { MAX_ANNOUNCED, MAX_REMINDERS } from "#engine/world/reminders/reminder.ts";
import { plainText, StoredReminderSchema, time } from "#engine/world/reminders/schemas.ts";
import { minuteOfDay } from "#engine/world/wall-clock.ts";
import type { Schedule, TestPush } from "#net/push-api.ts";
import { attempt } from "../shared/attempt.ts";

const accepts = (use: (value: string) => unknown, message: string) =>
  v.check((value: string) => attempt(() => use(value)) !== null, message);

const subscription = v.object({
  endpoint: plainText(2000),
  keys: v.object({
    p256dh: v.pipe(
      v.string(),
      v.regex(/^[\w-]{87}=?$/, "Not 65 bytes in base64url"),
      accepts((key) => ECDH.convertKey(key, "prime256v1", "base64url"), "Not a P-256 key"),
    ),
    auth: v.pipe(v.string(), v.regex(/^[\w-]{22}(==)?$/, "Not 16 bytes in base64url")),
  }),
});

/** The limits keep the longest announcement under a push's 4 kB. */
const wording = { title: plainText(150), body: plainText(150) };

export const ScheduleBody: v.GenericSchema<unknown, Schedule> = v.object({
  format: v.literal(1),
  subscription,
  leadMinutes: whole(60),
  timeZone: v.pipe(
    plainText(64),
    accepts((zone) => minuteOfDay(0, zone), "Not a time zone"),
  ),
  dawn: time,
  reminders: v.pipe(
    v.array(
      v.object({
        ...v.pick(StoredReminderSchema, ["id", "rule"]).entries,
        announced: v.pipe(v.array(plainText(100)), v.maxLength(MAX_ANNOUNCED)),
        since: v.optional(time),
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
