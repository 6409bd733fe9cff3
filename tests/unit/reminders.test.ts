import "fake-indexeddb/auto";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { database } from "#db/database.ts";
import {
  addReminder,
  claimAnnouncement,
  deleteReminders,
  forgetAnnouncedBefore,
  readReminders,
} from "#db/reminders.ts";
import { calendarEvents, writeCalendar } from "#engine/reminders/calendar.ts";
import {
  dueNow,
  isSameRule,
  isSpent,
  sightings,
  upcoming,
  withNextTimes,
} from "#engine/reminders/occurrences.ts";
import { StoredReminderSchema } from "#engine/reminders/schemas.ts";
import { KNOWN_DAWN, stretchAt } from "#engine/world/cycles.ts";
import { DAY, HOUR, MINUTE, SECOND } from "#engine/world/time.ts";
import { readWorldState } from "#net/world/read-world-state.ts";
import { worldFeed } from "../../scripts/mocks/world-feed.ts";

const NOW = Date.UTC(2027, 0, 1, 12);
/** 13:39:41 UTC. */
const NIGHT = stretchAt("cetus", NOW).end;
const timing = { leadMinutes: 5, timeZone: "UTC", dawn: KNOWN_DAWN };
const night = { kind: "change", cycle: "cetus", state: "night", at: NIGHT };
const reminder = (rule, announced = []) => ({ id: rule.kind, rule, announced });

describe("a single reminder", () => {
  const stateAt = (time, each = reminder(night), own = timing) =>
    isSpent(each, time, own) ? "spent" : dueNow(each, time, own).length > 0 ? "due" : "waiting";

  test("is due from its notice until its event, once, and is then spent", () => {
    const times = [NIGHT - 5 * MINUTE - 1, NIGHT - 5 * MINUTE, NIGHT - 1, NIGHT, NIGHT + DAY];
    expect(times.map((time) => stateAt(time))).toEqual(["waiting", "due", "due", "spent", "spent"]);
    expect(stateAt(NIGHT - MINUTE, reminder(night, ["once"]))).toBe("waiting");
  });

  test("with no notice, it is not purged before a slow timer has shown it", () => {
    const now = { ...timing, leadMinutes: 0 };
    expect(stateAt(NIGHT + MINUTE, reminder(night), now)).toBe("due");
    expect(stateAt(NIGHT, reminder(night, ["once"]), now)).toBe("spent");
    expect(stateAt(NIGHT + 2 * MINUTE, reminder(night), now)).toBe("spent");
  });

  test("follows its night when the clock is calibrated", () => {
    const dawn = KNOWN_DAWN + 40 * SECOND;
    expect(upcoming(night, NOW, { ...timing, dawn })[0].at).toBe(NIGHT + 40 * SECOND);
    expect(isSameRule(night, { ...night, at: NIGHT + 40 * SECOND }, dawn)).toBe(true);
    expect(isSameRule(night, { ...night, at: NIGHT + 150 * MINUTE }, dawn)).toBe(false);
  });

  test("two times within 2 seconds are one, and an unset filter is no filter", () => {
    const same = (a, b) => isSameRule(a, b, KNOWN_DAWN);
    const trader = (at) => ({ kind: "trader", at });
    expect([same(trader(0), trader(2000)), same(trader(0), trader(2001))]).toEqual([true, false]);
    expect(
      same({ kind: "fissure", tier: "Axi", type: undefined }, { tier: "Axi", kind: "fissure" }),
    ).toBe(true);
    expect(same({ kind: "fissure", isRailjack: false }, { kind: "fissure" })).toBe(false);
  });
});

test.each([
  ["UTC", 13 * 60, 17 * 60, ["13:39", "16:09"]],
  ["UTC", 23 * 60, 3 * 60, ["23:39", "02:09"]],
  ["Asia/Kolkata", 19 * 60, 20 * 60, ["13:39"]],
  ["America/New_York", 8 * 60, 8 * 60 + 39, ["13:39"]],
  ["America/New_York", 8 * 60, 8 * 60 + 38, []],
])("nights in %s from minute %i to %i begin at %j UTC", (timeZone, from, to, times) => {
  const nights = upcoming({ kind: "nights", from, to }, NOW, { ...timing, timeZone });
  expect(nights.map(({ at }) => new Date(at).toISOString().slice(11, 16))).toEqual(times);
});

test("the list has the soonest first, and watches last", () => {
  const rules = [
    { kind: "invasion", reward: "A" },
    { kind: "trader", at: NOW + DAY },
    { kind: "nights", from: 0, to: 0 },
  ];
  const listed = withNextTimes(
    rules.map((rule) => reminder(rule)),
    NOW,
    timing,
  );
  expect(listed.map(({ at }) => at)).toEqual([NIGHT, NOW + DAY, undefined]);
});

test("a watch ignores an ended fissure, and the invasions of an old copy", () => {
  const state = readWorldState(worldFeed(NOW));
  const found = (rule, after) => sightings(rule, state, NOW + after).length;
  const [lith, fieldron] = [
    { kind: "fissure", tier: "Lith" },
    { kind: "invasion", reward: "fieldron" },
  ];
  expect([found(lith, 0), found(lith, HOUR), found(fieldron, 0), found(fieldron, DAY)]).toEqual([
    1, 0, 1, 0,
  ]);
});

describe("the calendar file", () => {
  const write = (rules, title) =>
    writeCalendar(
      calendarEvents(rules, NOW, timing, () => title),
      NOW,
    );

  test("has each night once, as a single event with an alarm", () => {
    const rules = [night, { kind: "nights", from: 0, to: 0 }, { kind: "fissure", tier: "Axi" }];
    const file = write(rules, "Night");
    expect(file).toContain(
      "DTSTART:20270101T133941Z\r\nDTEND:20270101T142941Z\r\nSUMMARY:Night\r\n",
    );
    expect(file.match(/TRIGGER:-PT5M/g)).toHaveLength(140);
    expect(new Set(file.match(/^UID:.*/gm)).size).toBe(140);
  });

  test("keeps a title as text, and folds it between characters", () => {
    const lines = write([night], `a;b,c\\\r\nEND:VEVENT${"夜😀".repeat(30)}`).split("\r\n");
    expect(Math.max(...lines.map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75);
    expect(lines.filter((line) => line.startsWith("END:VEVENT"))).toHaveLength(1);
    expect(lines.join("\n").replaceAll("\n ", "")).toContain(
      `SUMMARY:a\\;b\\,c\\\\\\nEND:VEVENT${"夜😀".repeat(30)}\n`,
    );
  });
});

test("stored reminders fit their schema, and only one of many tabs may announce each", async () => {
  await addReminder({ kind: "fissure", tier: "Axi" }, [{ key: "seen", at: NOW }]);
  const [stored] = await database.table("reminders").toArray();
  expect(v.parse(StoredReminderSchema, stored)).toEqual(stored);

  const occasion = { reminderId: stored.id, key: "new", at: NOW + HOUR };
  const claims = await Promise.all([1, 2, 3].map(() => claimAnnouncement(occasion)));
  expect(claims).toEqual([true, false, false]);
  expect(await readReminders()).toMatchObject([{ announced: ["seen", "new"] }]);
  await forgetAnnouncedBefore(NOW + 1);
  expect(await readReminders()).toMatchObject([{ announced: ["new"] }]);
  await deleteReminders([stored.id]);
  expect(await readReminders()).toEqual([]);
});
