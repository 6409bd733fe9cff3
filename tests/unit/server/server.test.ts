import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { HOUR, MINUTE } from "#engine/shared/time.ts";
import { fetchFirstPrices } from "#net/riven-prices.ts";
import { fetchClockOffset } from "#net/server-time.ts";
import { fetchArbitrations, fetchWorldState } from "#net/world/fetch-world.ts";
import { type Mocks, startMocks } from "../../../scripts/mocks/companion.ts";
import { arbitrationSchedule, worldFeed } from "../../../scripts/mocks/world-feed.ts";
import { serveSite } from "../../../scripts/serve-site.ts";
import { createApp } from "../../../src/server/app.ts";
import { readConfig } from "../../../src/server/shared/config.ts";

const NOW = Date.UTC(2027, 0, 1, 12);
let mocks: Mocks;

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: NOW });
  vi.spyOn(console, "warn").mockImplementation(() => {});
  mocks = await startMocks();
});
afterEach(async () => {
  await mocks.stop();
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe("feeds", () => {
  test("many players cost one upstream request, and an outage leaves the last copy with its age", async () => {
    const { url } = await mocks.startInstance();
    const ask = (headers = {}) => fetch(`${url}/api/worldstate`, { headers });
    expect((await ask()).status).toBe(502);

    mocks.asked.length = 0;
    mocks.replies.set("/parsed", JSON.stringify(worldFeed(NOW)));
    vi.setSystemTime(NOW + MINUTE);
    const replies = await Promise.all(Array.from({ length: 20 }, () => ask()));
    expect(mocks.asked).toEqual(["/parsed"]);
    expect(replies[19].headers.get("content-encoding")).toBe("gzip");
    const feed = await replies[19].json();
    expect(feed.fissures).toHaveLength(4);
    expect((await ask({ "If-None-Match": replies[0].headers.get("etag") })).status).toBe(304);

    mocks.replies.set("/parsed", "<html>Checking your browser</html>");
    vi.setSystemTime(NOW + 11 * MINUTE);
    const late = await ask({ "Accept-Encoding": "gzip;q=0" });
    expect([late.headers.get("age"), late.headers.get("content-encoding")]).toEqual(["600", null]);
    expect(await late.json()).toEqual(feed);
    await ask();
    expect(mocks.asked).toEqual(["/parsed", "/parsed", "/raw"]);
  });

  test.each([
    ["br, GZIP;q=0.5", "gzip"],
    ["*", "gzip"],
    ["gzip;q=0.1, identity", null],
    ["x-gzip-like", null],
  ])("Accept-Encoding: %s gets the encoding %s", async (accepted, encoding) => {
    mocks.replies.set("/parsed", JSON.stringify(worldFeed(NOW)));
    const { url } = await mocks.startInstance();
    const reply = await fetch(`${url}/api/worldstate`, {
      headers: { "Accept-Encoding": accepted },
    });
    expect(reply.headers.get("content-encoding")).toBe(encoding);
  });

  test("a source that answers 200 with an old state gives way to a fresher one", async () => {
    mocks.replies.set("/parsed", JSON.stringify(worldFeed(NOW - 6 * HOUR)));
    mocks.replies.set("/raw", JSON.stringify({ Time: NOW / 1000, Alerts: [] }));
    const { url } = await mocks.startInstance();
    const feed = await (await fetch(`${url}/api/worldstate`)).json();
    expect(feed).toMatchObject({ timestamp: "2027-01-01T12:00:00.000Z", alerts: [] });

    mocks.replies.delete("/raw");
    vi.setSystemTime(NOW + 2 * MINUTE);
    expect(await (await fetch(`${url}/api/worldstate`)).json()).toEqual(feed);
  });

  test("a section that cannot be read keeps its last good copy, with that copy's date", async () => {
    const { url } = await mocks.startInstance();
    async function sectionsAt(time, changes) {
      vi.setSystemTime(time);
      mocks.replies.set("/parsed", JSON.stringify({ ...worldFeed(time), ...changes }));
      return (await fetchWorldState([`${url}/api/worldstate`], () => time)).value.state.sections;
    }
    const { fissures } = await sectionsAt(NOW);
    for (const time of [NOW + MINUTE, NOW + 2 * MINUTE]) {
      const sections = await sectionsAt(time, { fissures: [{ renamed: 1 }], alerts: [] });
      expect(sections.fissures).toEqual({ ...fissures, isDamaged: true, keptFrom: NOW });
      expect(sections.alerts).toEqual({ entries: [], isDamaged: false });
    }
    expect((await sectionsAt(NOW + 3 * MINUTE)).fissures.keptFrom).toBeUndefined();
  });

  test("a source dated in the future gives way to one that is not", async () => {
    mocks.replies.set("/parsed", JSON.stringify(worldFeed(NOW + HOUR)));
    mocks.replies.set("/raw", JSON.stringify(worldFeed(NOW)));
    const { url } = await mocks.startInstance();
    const { timestamp } = await (await fetch(`${url}/api/worldstate`)).json();
    expect(Date.parse(timestamp)).toBe(NOW);
  });

  test.each([
    ["worldstate", (urls) => fetchWorldState(urls, () => NOW)],
    ["arbitrations", (urls) => fetchArbitrations(urls, NOW)],
    ["riven", fetchFirstPrices],
  ])(
    "an unreadable reply for %s is reported as corrupt, through our server and before a dead source",
    async (route, ask) => {
      for (const path of ["/parsed", "/arbitrations", "/pc/rivens"])
        mocks.replies.set(path, "<html>");
      const { url } = await mocks.startInstance();
      const dead = await serveSite(
        (_, { incoming }) => incoming.socket.destroy() && new Response(),
      );
      const badZip = await serveSite(
        () => new Response("text", { headers: { "Content-Encoding": "gzip" } }),
      );
      expect((await ask([`${url}/api/${route}`, dead.url])).problem).toBe("corrupt");
      expect((await ask([badZip.url])).problem).toBe("corrupt");
      expect((await ask([dead.url])).problem).toBe("unreachable");
      await Promise.all([dead.stop(), badZip.stop()]);
    },
  );

  test("the time comes from our server while every feed is down, and never from a static host", async () => {
    const [{ url }, host] = await Promise.all([
      mocks.startInstance(),
      serveSite(createApp(".").fetch),
    ]);
    expect(await fetchClockOffset(`${url}/`)).toBe(0);
    expect(await fetchClockOffset(`${host.url}/`)).toBe("noServer");
    await host.stop();
  });

  test("prices are served as JSON by platform, and arbitrations from this hour on", async () => {
    const row =
      "{ itemType: 'Rifle Riven Mod', compatibility: 'Soma', rerolled: false, avg: 30, stddev: 5, min: 10, max: 90, pop: 2, median: 25 }";
    mocks.replies.set("/swi/rivens", `[${row}]`);
    mocks.replies.set("/arbitrations", arbitrationSchedule(NOW));
    const { url } = await mocks.startInstance();
    const ask = (path) => fetch(`${url}/api/${path}`);

    expect(await (await ask("riven?platform=swi")).json()).toMatchObject([{ median: 25 }]);
    expect((await ask("riven")).status).toBe(502);
    expect(await (await ask("riven?platform=../parsed")).json()).toEqual({
      error: "platform must be one of pc, ps4, xb1, swi.",
    });
    expect(await (await ask("arbitrations")).text()).toMatch(/^1798804800,SolNode195\n/);
    expect(mocks.asked).toEqual(["/swi/rivens", "/pc/rivens", "/arbitrations"]);
  });
});

test("the site has its headers, routes fall back to the page, and files and services do not", async () => {
  const app = createApp(".");
  const page = await app.request("/weapon/soma", { headers: { "Accept-Encoding": "gzip" } });
  expect(page.status).toBe(200);
  expect(page.headers.get("cache-control")).toBe("no-cache");
  expect(page.headers.get("content-security-policy")).toContain("default-src 'self'");
  for (const path of ["/assets/gone.js", "/gone.png", "/api/worldstate", "/api/push"])
    expect((await app.request(path)).status, path).toBe(404);
});

test.each([
  [{ PORT: "http" }, "PORT must be a number from 0 to 65535."],
  [{ PORT: "70000" }, "PORT must be a number from 0 to 65535."],
  [{ DATABASE_URL: "push.db" }, "DATABASE_URL must start with file:, libsql: or http(s):."],
  [{ PUSH_CONTACT: "me" }, "PUSH_CONTACT must be a mailto: or https: address."],
  [
    { PUSH_ORIGINS: "push.example" },
    "PUSH_ORIGINS must be http(s) addresses with commas between, or none.",
  ],
])("a bad variable is named: %o", (variables, problem) => {
  expect(readConfig(variables)).toEqual({ ok: false, problem });
});

test("an empty variable is unset, and none turns a source off", () => {
  expect(readConfig({ PORT: " ", WORLD_STATE_URLS: "none" }).value).toMatchObject({
    PORT: 4173,
    WORLD_STATE_URLS: [],
  });
});

test("the rate limit is for each client behind the trusted proxy, and ends after a minute", async () => {
  const { url } = await mocks.startInstance({ SYNCS_PER_MINUTE: "1", TRUSTED_PROXIES: "1" });
  async function ask(forwarded) {
    const reply = await fetch(`${url}/api/sync`, {
      method: "POST",
      headers: { "X-Forwarded-For": forwarded },
    });
    return [reply.status, reply.headers.get("Retry-After")];
  }
  expect(await ask("lotus")).toEqual([401, null]);
  vi.setSystemTime(NOW + MINUTE / 4);
  expect(await ask("made-up, lotus")).toEqual([429, "45"]);
  expect(await ask("ordis")).toEqual([401, null]);
  vi.setSystemTime(NOW + MINUTE);
  expect(await ask("lotus")).toEqual([401, null]);
});
