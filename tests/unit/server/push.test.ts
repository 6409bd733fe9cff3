import { createPublicKey, verify } from "node:crypto";
import * as v from "valibot";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { DAY, MINUTE, SECOND } from "#engine/shared/time.ts";
import { askForTestPush, sendSchedule } from "#net/push-api.ts";
import { readWorldState } from "#net/world/read-world-state.ts";
import { type Mocks, startMocks } from "../../../scripts/mocks/companion.ts";
import { startPushService } from "../../../scripts/mocks/push-service.ts";
import { worldFeed } from "../../../scripts/mocks/world-feed.ts";
import type { Database } from "../../../src/server/database/database.ts";
import { openDatabase } from "../../../src/server/database/open.ts";
import { createDelivery } from "../../../src/server/push/delivery.ts";
import { isPushService } from "../../../src/server/push/endpoints.ts";
import { planNights, planWatches, sweep } from "../../../src/server/push/planner.ts";
import { claimDue, LEASE } from "../../../src/server/push/queue.ts";
import { replaceSchedule } from "../../../src/server/push/schedules.ts";
import { ScheduleBody } from "../../../src/server/push/schemas.ts";
import { createSender, type Sender } from "../../../src/server/push/sender.ts";
import { readConfig } from "../../../src/server/shared/config.ts";

const NOW = Date.UTC(2027, 0, 1, 12);
const NIGHT = Date.UTC(2027, 0, 1, 13, 39, 41);
let mocks: Mocks;

beforeEach(async () => {
  mocks = await startMocks();
});
afterEach(async () => {
  await mocks.stop();
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const messages = () => mocks.push.received.map(({ read }) => JSON.parse(read()));
const withRule = (schedule, rule, announced = []) => ({
  ...schedule,
  reminders: [{ id: "rule", rule, announced, title: "Title", body: "Body" }],
});

describe("the queue", () => {
  let database: Database;
  let sender: Sender;
  beforeEach(async () => {
    vi.useFakeTimers({ toFake: ["Date"], now: NOW });
    const config = readConfig(mocks.variables).value;
    database = await openDatabase(config.DATABASE_URL);
    sender = await createSender(database, config);
  });
  afterEach(() => database.close());

  const put = (schedule) => database.batch(replaceSchedule(database, schedule, Date.now()));
  const count = async (table) => (await database.selectFrom(table).selectAll().execute()).length;
  /** Resolves to how many pushes have been sent in all. */
  async function runAt(time) {
    vi.setSystemTime(time);
    await planNights(database, time);
    const delivery = createDelivery(database, sender);
    await delivery.sendDue();
    await delivery.finish();
    return mocks.push.received.length;
  }

  test("a push is sent when due and once, signed, urgent, and with a TTL up to the event", async () => {
    const schedule = { ...mocks.scheduleOf("phone", [NOW + 10 * MINUTE]), leadMinutes: 5 };
    await put(schedule);
    expect(await runAt(NOW + 5 * MINUTE - 1)).toBe(0);
    expect(await runAt(NOW + 5 * MINUTE)).toBe(1);
    await put(schedule);
    expect(await runAt(NOW + 7 * MINUTE)).toBe(1);
    expect(messages()).toMatchObject([{ title: "Baro Ki'Teer arrives", at: NOW + 10 * MINUTE }]);

    const { headers } = mocks.push.received[0];
    expect([headers.get("ttl"), headers.get("urgency")]).toEqual(["300", "high"]);
    const [, signed, signature] = /t=(.+)\.([^.]+), k=/.exec(headers.get("authorization"));
    const point = Buffer.from(sender.publicKey, "base64url");
    const [x, y] = [1, 33].map((at) => point.subarray(at, at + 32).toString("base64url"));
    const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
    const options = { key, dsaEncoding: "ieee-p1363" };
    expect(verify("sha256", signed, options, Buffer.from(signature, "base64url"))).toBe(true);
  });

  test("an adapter's reminder waits for its week", async () => {
    const at = NOW + 60 * DAY;
    const rule = { kind: "adapter", weapon: "Torid", at };
    await put(
      v.parse(ScheduleBody, withRule({ ...mocks.scheduleOf("phone", []), leadMinutes: 5 }, rule)),
    );
    await sweep(database, at - DAY);
    expect([await runAt(at - 6 * MINUTE), await runAt(at - 5 * MINUTE), await runAt(at)]).toEqual([
      0, 1, 1,
    ]);
    expect(messages()).toMatchObject([{ at }]);
  });

  test("a late or withdrawn reminder is dropped, and its device forgotten in the end", async () => {
    await put(mocks.scheduleOf("late", [NOW + MINUTE]));
    await put(mocks.scheduleOf("withdrawn", [NOW + 5 * MINUTE]));
    await put(mocks.scheduleOf("withdrawn", []));
    expect(await runAt(NOW + 5 * MINUTE)).toBe(0);
    await sweep(database, NOW + 8 * DAY);
    expect([await count("push_queue"), await count("push_subscriptions")]).toEqual([0, 0]);
  });

  test("a device that has not been heard from for half a year is forgotten", async () => {
    await put(withRule(mocks.scheduleOf("phone", []), { kind: "fissure", tier: "Axi" }));
    await sweep(database, NOW + 179 * DAY);
    expect(await count("push_rules")).toBe(1);
    await sweep(database, NOW + 181 * DAY);
    expect([await count("push_rules"), await count("push_subscriptions")]).toEqual([0, 0]);
  });

  test("a dead subscription is deleted, a busy service is tried again, and a redirect is not followed", async () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    const answers = { dead: 410, busy: 503, moved: 307 };
    for (const [device, status] of Object.entries(answers)) {
      const headers = { Location: `${mocks.push.url}/elsewhere` };
      mocks.push.answers.set(device, () => new Response(null, { status, headers }));
      await put(mocks.scheduleOf(device, [NOW, NOW + DAY]));
    }
    expect(await runAt(NOW)).toBe(3);
    expect([await count("push_queue"), await count("push_subscriptions")]).toEqual([4, 2]);
    expect(warn.mock.calls.flat().sort()).toEqual(
      [307, 410, 503].map((status) => `${mocks.push.url} did not take a push: status ${status}.`),
    );
    mocks.push.answers.clear();
    expect(await runAt(NOW + LEASE)).toBe(4);
    expect(await runAt(NOW + 2 * LEASE)).toBe(4);
    expect(mocks.push.received[3].device).toBe("busy");
  });

  test("a push in its last second still has a time to live", async () => {
    await put({ ...mocks.scheduleOf("phone", [NOW + 400]), leadMinutes: 5 });
    await runAt(NOW);
    expect(mocks.push.received[0].headers.get("ttl")).toBe("1");
  });

  describe("an event that several reminders name", () => {
    const night = { kind: "change", cycle: "cetus", state: "night", at: NIGHT };
    const everyNight = { kind: "nights", from: 0, to: 0 };
    const scheduleOf = (rules, announced = {}) => ({
      ...mocks.scheduleOf("phone", []),
      leadMinutes: 5,
      reminders: Object.entries(rules).map(([id, rule]) => ({
        id,
        rule,
        announced: announced[id] ?? [],
        title: "Title",
        body: "Body",
      })),
    });

    test("is pushed once, even after a tap has removed the reminder that was pushed", async () => {
      await put(scheduleOf({ night, copy: { ...night, at: NIGHT + 900 }, everyNight }));
      expect(await runAt(NIGHT - 4 * MINUTE)).toBe(1);
      await put(scheduleOf({ everyNight }));
      expect(await runAt(NIGHT - 3 * MINUTE)).toBe(1);
      expect(await runAt(NIGHT + 146 * MINUTE)).toBe(2);
    });

    test("is not pushed once the device has announced it for any of them", async () => {
      await put(scheduleOf({ night, everyNight }, { night: ["once"] }));
      expect(await runAt(NIGHT - 4 * MINUTE)).toBe(0);
    });

    test("is pushed once for two watches", async () => {
      const axi = { kind: "fissure", tier: "Axi" };
      await put(scheduleOf({ axi, survival: { ...axi, type: "Survival" } }));
      await planWatches(database, NOW, async () => readWorldState(worldFeed(NOW)));
      expect(await runAt(NOW)).toBe(2);
    });
  });

  test("a watch is silent about what was open when it came to the device", async () => {
    const schedule = withRule(mocks.scheduleOf("phone", []), { kind: "fissure", tier: "Axi" });
    await put({ ...schedule, reminders: [{ ...schedule.reminders[0], since: NOW - MINUTE }] });
    const feed = worldFeed(NOW);
    feed.fissures[0].activation = feed.timestamp;
    await planWatches(database, NOW, async () => readWorldState(feed));
    await runAt(NOW);
    expect(messages()).toMatchObject([{ node: "Mot (Void)" }]);
  });

  test("a push that a dead instance had claimed is sent when its lease ends", async () => {
    await put(mocks.scheduleOf("phone", [NOW]));
    expect(await claimDue(database, NOW, 10)).toHaveLength(1);
    expect(await runAt(NOW + LEASE - 1)).toBe(0);
    expect(await runAt(NOW + LEASE)).toBe(1);
  });

  test("nights between two hours go on with the app closed, in the player's time zone", async () => {
    const evenings = { kind: "nights", from: 21 * 60, to: 60 };
    await put({ ...withRule(mocks.scheduleOf("phone", []), evenings), timeZone: "Asia/Shanghai" });
    // The nights begin at 21:39, 00:09, 02:39 and so on, and a day later at 20:09 and 22:39.
    for (let night = 0; night <= 10; night++) await runAt(NIGHT + SECOND + night * 8_998_875);
    expect(messages().map(({ at }) => new Date(at).toISOString().slice(5, 16))).toEqual([
      "01-01T13:39",
      "01-01T16:09",
      "01-02T14:39",
    ]);
  });

  test("a watch reports each new fissure or invasion once, and upstream is not asked while nobody watches", async () => {
    const worldState = vi.fn(async () => readWorldState(worldFeed(NOW)));
    await planWatches(database, NOW, worldState);
    expect(worldState).not.toHaveBeenCalled();

    const axi = { kind: "fissure", tier: "Axi" };
    await put(withRule(mocks.scheduleOf("a", []), axi, ["Mot (Void)"]));
    await put(withRule(mocks.scheduleOf("b", []), { kind: "invasion", reward: "Fieldron" }));
    await put(withRule(mocks.scheduleOf("c", []), { kind: "invasion", reward: "Mutagen Mass" }));
    for (const time of [NOW, NOW + MINUTE]) {
      await planWatches(database, time, worldState);
      await runAt(time);
    }
    const nodes = messages().map(({ node }) => node);
    expect(nodes.sort()).toEqual(["Apollo (Lua)", "Kiliken (Venus)"]);
  });
});

test.each([
  ["https://fcm.googleapis.com/fcm/send/a", true],
  ["https://updates.push.services.mozilla.com/wpush/v2/a", true],
  ["https://web.push.apple.com/a", true],
  ["https://wns2-par02p.notify.windows.com/w/?token=a", true],
  ["http://fcm.googleapis.com/a", false],
  ["https://fcm.googleapis.com:8443/a", false],
  ["https://fcm.googleapis.com.example/a", false],
  ["https://fcm.googleapis.com@push.example/a", false],
  ["https://push.example/web.push.apple.com", false],
  ["not an address", false],
])("the list of push services, as text alone: %s", (endpoint, isAllowed) => {
  expect(isPushService(endpoint)).toBe(isAllowed);
});

test("a device learns whether the push service took its last push", async () => {
  vi.spyOn(console, "warn").mockImplementation(() => {});
  const base = `${(await mocks.startInstance()).url}/`;
  const answer = (status) => mocks.push.answers.set("phone", () => new Response(null, { status }));
  const later = mocks.scheduleOf("phone", [Date.now() + DAY]);
  const testPush = { format: 1, subscription: later.subscription, title: "Test", body: "" };

  answer(403);
  await askForTestPush(base, testPush);
  expect(await sendSchedule(base, later)).toBe("pushRefused");
  answer(201);
  await askForTestPush(base, testPush);
  expect(await sendSchedule(base, later)).toBe("on");

  answer(410);
  const due = mocks.scheduleOf("phone", [Date.now()]);
  await expect
    .poll(() => sendSchedule(base, due), { timeout: 20_000, interval: 600 })
    .toBe("ended");
  expect(await sendSchedule(base, later)).toBe("ended");
  expect(await sendSchedule(base, mocks.scheduleOf("anew", [Date.now() + DAY]))).toBe("on");
});

test("a bad request is refused with its cause, and leaves the schedule as it was", async () => {
  const { url } = await mocks.startInstance({ WRITES_PER_MINUTE: "10" });
  const unlisted = await startPushService();
  const good = mocks.scheduleOf("phone", [Date.now() + DAY]);
  async function ask(body, path = "schedule", method = "PUT") {
    const reply = await fetch(`${url}/api/push/${path}`, {
      method,
      headers: { "Content-Type": "application/json", "X-Forwarded-For": `${Math.random()}` },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    return `${reply.status} ${await reply.text()}`;
  }
  const offCurve = { ...good.subscription.keys, p256dh: `B${"A".repeat(86)}` };
  const testPush = { format: 1, title: "Test", body: "'); DROP TABLE push_queue; --" };

  expect(await ask(good)).toBe("204 ");
  expect(await ask("{")).toMatch(/^400 .*not JSON/);
  expect(await ask({ ...good, timeZone: "Cetus" })).toMatch(/^400 .*timeZone/);
  expect(await ask({ ...good, format: 2 })).toMatch(/^400 .*format/);
  expect(
    await ask(withRule(good, { kind: "change", cycle: "vallis", state: "night", at: 1 })),
  ).toMatch(/^400 .*no such state/);
  expect(await ask({ ...good, subscription: { ...good.subscription, keys: offCurve } })).toMatch(
    /^400 .*P-256/,
  );
  expect(await ask(mocks.scheduleOf("phone", Array(101).fill(1)))).toMatch(/^400 .*At most 100/);
  expect(await ask({ ...good, subscription: unlisted.subscribe("a") })).toMatch(/^403/);
  expect(await ask({ ...testPush, subscription: unlisted.subscribe("a") }, "test", "POST")).toMatch(
    /^403/,
  );
  expect(await ask({ ...testPush, subscription: good.subscription }, "test", "POST")).toBe("204 ");
  expect(await ask(good)).toMatch(/^429/);
  expect(await ask(" ".repeat(1_000_001))).toMatch(/^413 .*1 MB/);

  expect(unlisted.received).toEqual([]);
  expect(messages()).toMatchObject([{ body: testPush.body }]);
  const database = await openDatabase(mocks.variables.DATABASE_URL);
  expect(await claimDue(database, Date.now() + DAY, 10)).toHaveLength(1);
  database.close();
  await unlisted.stop();
});

test("schedules and keys survive a kill, and two instances on one database send each push once", async () => {
  const keyOf = async ({ url }) => (await (await fetch(`${url}/api/push`)).json()).publicKey;
  const first = await mocks.spawnInstance();
  const key = await keyOf(first);
  for (const device of ["a", "b", "c"]) {
    const schedule = mocks.scheduleOf(
      device,
      Array.from({ length: 60 }, (_, day) => Date.now() + (day + 1) * DAY),
    );
    expect(await sendSchedule(`${first.url}/`, schedule)).toBe("on");
  }
  await first.end("SIGKILL");

  const [second, third] = await Promise.all([mocks.spawnInstance(), mocks.startInstance()]);
  expect([await keyOf(second), await keyOf(third)]).toEqual([key, key]);
  expect(await (await fetch(`${second.url}/api/health`)).json()).toEqual({ status: "ok" });
  // Brings the day forward, now that both are running.
  const database = await openDatabase(mocks.variables.DATABASE_URL);
  await database.updateTable("push_queue").set({ due_at: 0 }).execute();
  await expect.poll(() => mocks.push.received.length, { timeout: 20_000 }).toBeGreaterThan(179);

  expect(await second.end("SIGTERM")).toBe(0);
  await third.stop();
  const sent = mocks.push.received.map(({ device, headers }) => device + headers.get("topic"));
  expect([sent.length, new Set(sent).size]).toEqual([180, 180]);
  const rows = await database
    .selectFrom("push_queue")
    .select(["due_at", "attempts"])
    .distinct()
    .execute();
  expect(rows).toEqual([{ due_at: null, attempts: 1 }]);
  database.close();
});
