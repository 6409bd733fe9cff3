/** The real server in its own process, on loopback, between a mock upstream and a mock push service. */
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { Agent, get } from "node:http";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { MINUTE, SECOND } from "#engine/shared/time.ts";
import { openDatabase } from "../../src/server/database/open.ts";
import { replaceSchedule } from "../../src/server/push/schedules.ts";
import { type Mocks, startMocks } from "../mocks/companion.ts";
import { worldFeed } from "../mocks/world-feed.ts";
import { figure, type Target } from "./report.ts";

const DEVICES = 10_000;
/** Time to store the schedules before they are due. */
const NOTICE = 15 * SECOND;
const CONNECTIONS = 32;
const WARM_UP = 2 * SECOND;
const LOAD_LASTS = 5 * SECOND;

async function amongMocks<Value>(measure: (mocks: Mocks) => Promise<Value>): Promise<Value> {
  const mocks = await startMocks();
  return measure(mocks).finally(mocks.stop);
}

/** Each device has one reminder, and all are due in the same millisecond. */
const sendAll = (instances: number) =>
  amongMocks(async ({ push, variables, spawnInstance, scheduleOf }) => {
    const servers = await Promise.all(Array.from({ length: instances }, () => spawnInstance()));
    const database = await openDatabase(variables.DATABASE_URL);
    const due = Date.now() + NOTICE;
    for (let first = 0; first < DEVICES; first += 500) {
      const schedules = Array.from({ length: 500 }, (_, step) =>
        scheduleOf(`${first + step}`, [due]),
      );
      await database.batch(
        schedules.flatMap((each) => replaceSchedule(database, each, Date.now())),
      );
    }
    database.close();

    while (push.received.length < DEVICES && Date.now() < due + 2 * MINUTE) await setTimeout(100);
    // Leaves time for any duplicate to arrive.
    await setTimeout(2 * SECOND);
    await Promise.all(servers.map(({ end }) => end("SIGTERM")));
    const reached = new Set(push.received.map(({ device }) => device)).size;
    return {
      seconds: ((push.received.at(-1)?.at ?? Number.POSITIVE_INFINITY) - due) / SECOND,
      wrong: DEVICES - reached + (push.received.length - reached),
    };
  });

/** About as large as a real one, zipped or not. */
function largeFeed(): string {
  const feed = worldFeed(Date.now());
  const fissures = Array.from({ length: 500 }, (_, index) => ({
    ...feed.fissures[index % feed.fissures.length],
    id: randomUUID(),
  }));
  return JSON.stringify({ ...feed, fissures });
}

async function requestsPerSecond(url: string, lasts: number): Promise<number> {
  const options = { agent: new Agent({ keepAlive: true }), headers: { "Accept-Encoding": "gzip" } };
  async function ask(): Promise<void> {
    const [reply] = await once(get(url, options), "response");
    await once(reply.resume(), "end");
    if (reply.statusCode !== 200) throw new Error(`The server answered ${reply.statusCode}`);
  }
  const start = performance.now();
  let answered = 0;
  async function keepAsking(): Promise<void> {
    for (; performance.now() - start < lasts; answered++) await ask();
  }
  await Promise.all(Array.from({ length: CONNECTIONS }, keepAsking));
  options.agent.destroy();
  return (answered * SECOND) / (performance.now() - start);
}

export async function benchServer(): Promise<Target[]> {
  const feed = largeFeed();
  console.log(
    `The feed is ${figure(feed.length / 1000)} kB, and ${figure(gzipSync(feed).length / 1000)} kB zipped.\n`,
  );
  const load = await amongMocks(async ({ replies, asked, spawnInstance }) => {
    replies.set("/parsed", feed);
    const { url } = await spawnInstance();
    await requestsPerSecond(`${url}/api/worldstate`, WARM_UP);
    const rate = await requestsPerSecond(`${url}/api/worldstate`, LOAD_LASTS);
    return { rate, upstream: asked.length };
  });
  const [one, two] = [await sendAll(1), await sendAll(2)];
  return [
    { name: "cached feed requests", value: load.rate, unit: "a second", atLeast: 2000 },
    { name: "upstream requests meanwhile", value: load.upstream, unit: "", atMost: 1 },
    {
      name: "10,000 reminders due at once, the last sent after",
      value: one.seconds,
      unit: "s",
      atMost: 60,
      baseline: `${figure(two.seconds)} s with two instances`,
    },
    {
      name: "reminders lost or sent twice, in both runs",
      value: one.wrong + two.wrong,
      unit: "",
      atMost: 0,
    },
  ];
}
