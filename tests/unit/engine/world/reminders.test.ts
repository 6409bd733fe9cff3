import * as v from "valibot";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { database } from "#db/database.ts";
import {
  addReminder,
  claimAnnouncement,
  deleteReminders,
  forgetAnnouncedBefore,
  readReminders,
  startWatches,
} from "#db/player/reminders.ts";
import { DAY, HOUR, MINUTE, SECOND } from "#engine/shared/time.ts";
import { KNOWN_DAWN, stretchAt } from "#engine/world/cycles.ts";
import { calendarEvents } from "#engine/world/reminders/calendar.ts";
import {
  dueNow,
  isSpent,
  ruleKey,
  sightings,
  upcoming,
  withNextTimes,
} from "#engine/world/reminders/occurrences.ts";
import { announcementOf, isReady } from "#engine/world/reminders/reminder.ts";
import { StoredReminderSchema } from "#engine/world/reminders/schemas.ts";
import { readWorldState } from "#net/world/read-world-state.ts";
import { writeCalendar } from "#ui/world/reminders/calendar-file.ts";
import { showPush } from "#workers/background/notifications.ts";
import { worldFeed } from "../../../../scripts/mocks/world-feed.ts";

const NOW = Date.UTC(2027, 0, 1, 12);
/** 13:39:41 UTC. */
const NIGHT = stretchAt("cetus", NOW).end;
const timing = { leadMinutes: 5, timeZone: "UTC", dawn: KNOWN_DAWN };
const night = { kind: "change", cycle: "cetus", state: "night", at: NIGHT };
const reminder = (rule, announced = []) => ({ id: rule.kind, rule, announced });

const everyNight = { kind: "nights", from: 0, to: 0 };
const same = (a, b) => ruleKey(a) === ruleKey(b);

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
    expect(same(night, { ...night, at: NIGHT + 40 * SECOND })).toBe(true);
    expect(same(night, { ...night, at: NIGHT + 150 * MINUTE })).toBe(false);
  });

  test("two times within 2 seconds are one, and an unset filter is no filter", () => {
    const trader = (at) => ({ kind: "trader", at });
    expect([same(trader(0), trader(2000)), same(trader(0), trader(MINUTE))]).toEqual([true, false]);
    expect(
      same({ kind: "fissure", tier: "Axi", type: undefined }, { tier: "Axi", kind: "fissure" }),
    ).toBe(true);
    expect(same({ kind: "fissure", isRailjack: false }, { kind: "fissure" })).toBe(false);
    expect(same(everyNight, { kind: "nights", from: 60, to: 60 })).toBe(true);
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

test("the list has the soonest first, watches last, and a night once", () => {
  const rules = [
    night,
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
  const found = (rule, after) => sightings({ rule }, state, NOW + after).length;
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

  test("rings at the start when no notice is asked for", () => {
    const events = calendarEvents([night], NOW, { ...timing, leadMinutes: 0 }, () => "Night");
    expect(writeCalendar(events, NOW)).toMatch(/TRIGGER[^:]*:-?PT0S\r\n.*END:VCALENDAR\r\n$/s);
  });

  test("has the trader once, though two feeds differ by a second on his arrival", () => {
    const rules = [0, SECOND].map((late) => ({ kind: "trader", at: NOW + DAY + late }));
    expect(write(rules, "Baro").match(/^UID:/gm)).toHaveLength(1);
  });

  test("has an event for each adapter of one week", () => {
    const rules = ["Torid", "Dual Ichor", "Torid"].map((weapon) => ({
      kind: "adapter",
      weapon,
      at: Date.UTC(2027, 1, 1),
    }));
    expect(write(rules, "Circuit").match(/^DTSTART.*\d/gm)).toEqual(
      Array(2).fill("DTSTART:20270201T000000"),
    );
  });

  test("keeps a title as text, and folds it between characters", () => {
    const lines = write([night], `a;b,c\u0007\\\r\nEND:VEVENT${"夜😀".repeat(30)}`).split("\r\n");
    expect(Math.max(...lines.map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75);
    expect(lines.filter((line) => line.startsWith("END:VEVENT"))).toHaveLength(1);
    expect(lines.join("\n").replaceAll("\n ", "")).toContain(
      `SUMMARY:a\\;b\\,c \\\\\\nEND:VEVENT${"夜😀".repeat(30)}\n`,
    );
  });
});

describe("on the device", () => {
  const table = database.table("reminders");
  const axi = { kind: "fissure", tier: "Axi" };
  /** As a sync or an import brings them, and as the released version stored them. */
  const bring = (rules) =>
    table.bulkPut(
      Object.entries(rules).map(([id, rule], updatedAt) => ({ id, format: 1, rule, updatedAt })),
    );
  async function sounding(now, state?) {
    const claims = (await readReminders())
      .filter(isReady)
      .flatMap((each) =>
        dueNow(each, now, timing, state).map(async (due) =>
          (await claimAnnouncement(announcementOf(each.id, {}, due))) ? [due.node ?? each.id] : [],
        ),
      );
    return (await Promise.all(claims)).flat();
  }
  beforeEach(() =>
    Promise.all(["reminders", "announced", "feeds"].map((name) => database.table(name).clear())),
  );
  afterEach(() => vi.unstubAllGlobals());

  test("stored reminders fit their schema, and only one of many tabs may announce each", async () => {
    await addReminder(night);
    const [stored] = await table.toArray();
    expect(v.parse(StoredReminderSchema, stored)).toEqual(stored);
    const tabs = await Promise.all([1, 2, 3].map(() => sounding(NIGHT - MINUTE)));
    expect(tabs.flat()).toHaveLength(1);
    expect(await readReminders()).toMatchObject([{ announced: ["once"] }]);
    await forgetAnnouncedBefore(NIGHT + 1);
    expect(await readReminders()).toMatchObject([{ announced: [] }]);
  });

  test("copies of a rule count as one reminder, share what was announced, and are deleted together", async () => {
    await bring({ mine: night, theirs: { ...night, at: NIGHT + 30 * SECOND }, axi });
    const released = { id: "theirs once", reminderId: "theirs", key: "once", at: NIGHT };
    await database.table("announced").add(released);
    expect(await readReminders()).toMatchObject([
      { id: "mine", announced: ["once"] },
      { id: "axi" },
    ]);
    await deleteReminders([night]);
    expect(await table.toCollection().keys()).toEqual(["axi"]);
  });

  test("one night beside every night sounds once, and not again for a reminder set afterwards", async () => {
    await bring({ night, everyNight });
    expect(await sounding(NIGHT - 4 * MINUTE)).toEqual(["night"]);
    await table.clear();
    await bring({ afternoons: { kind: "nights", from: 12 * 60, to: 18 * 60 } });
    expect(await sounding(NIGHT - 3 * MINUTE)).toEqual([]);
    expect(await sounding(NIGHT + 146 * MINUTE)).toEqual(["afternoons"]);
  });

  test("a watch from elsewhere announces only what opens after it came", async () => {
    await bring({ axi, fieldron: { kind: "invasion", reward: "Fieldron" } });
    const feed = worldFeed(NOW);
    expect(await sounding(NOW, readWorldState(feed))).toEqual([]);
    await startWatches(NOW);
    expect(await sounding(NOW, readWorldState(feed))).toEqual([]);
    feed.fissures[0].activation = new Date(NOW + MINUTE).toISOString();
    await startWatches(NOW + 2 * MINUTE);
    expect(await sounding(NOW + 2 * MINUTE, readWorldState(feed))).toEqual(["Mot (Void)"]);
  });

  test("where notifications are not merged by tag, every push shows something and a repeat leaves one notification", async () => {
    let queue = Promise.resolve();
    const request = (_, work) => {
      queue = queue.then(work);
      return queue;
    };
    vi.stubGlobal("navigator", { locks: { request } });
    const open = new Set();
    const registration = {
      showNotification: vi.fn(async (_, options) => {
        const shown = { ...options, close: () => open.delete(shown) };
        open.add(shown);
      }),
      getNotifications: async ({ tag }) => [...open].filter((each) => each.tag === tag),
    };
    const pushes = [night, night, everyNight].map((rule) =>
      JSON.stringify(
        announcementOf(rule.kind, { title: "Night", body: "" }, upcoming(rule, NOW, timing)[0]),
      ),
    );
    await Promise.all(pushes.map((text) => showPush(registration, text)));
    expect(registration.showNotification).toHaveBeenCalledTimes(3);
    expect([...open]).toMatchObject([{ silent: true }]);
  });
});
