/** One device's real database and sync loop, against the real server. */
import { readFileSync } from "node:fs";
import { createClient } from "@libsql/client";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readFile } from "#db/caches/files.ts";
import { database } from "#db/database.ts";
import { readInventory, replaceInventory, writeRank } from "#db/player/inventory.ts";
import { listSavedBuilds } from "#db/player/saved-builds.ts";
import { deleteSong, keepSong, listSongs } from "#db/player/songs.ts";
import { SETTINGS } from "#db/preferences/settings.ts";
import { beginSession, endSession, readAccount, updateAccount } from "#db/sync/account.ts";
import { readPlayerData } from "#db/sync/player-data.ts";
import { clearIfSynced, countWaiting } from "#db/sync/replica.ts";
import { DATA_FILES } from "#engine/model/catalogue/generated/manifest.ts";
import type { Session } from "#engine/sync/credentials.ts";
import { keyOf } from "#engine/sync/records.ts";
import { EMPTY_SONG } from "#engine/tools/music/song.ts";
import { syncAccount } from "#workers/background/account-sync.ts";
import { type Mocks, startMocks } from "../../../scripts/mocks/companion.ts";
import { clientOf } from "../helpers/accounts.ts";
import { emptyDatabase, startEachTestEmpty } from "../helpers/devices.ts";

startEachTestEmpty();
let mocks: Mocks;
let api: ReturnType<typeof clientOf>;
let session: Session;

beforeEach(async () => {
  mocks = await startMocks();
  const { url } = await mocks.startInstance({ QUOTA_KB: "500" });
  const { fetch } = globalThis;
  vi.stubGlobal("fetch", (path, options) => fetch(new URL(path, url), options));
  api = clientOf(url);
  session = await api.join("lotus@example.com");
  await beginSession(session);
});
afterEach(() => mocks.stop());

const songOf = (length) => ({
  ...EMPTY_SONG,
  strums: Array.from({ length }, (_, tick) => ({ tick, frets: 0, strings: 1 })),
});
const inStep = { keptBoth: 0 };

test("more than one message holds goes up, and comes down to a new device", async () => {
  const ranks = Object.fromEntries(Array.from({ length: 510 }, (_, key) => [key, key % 11]));
  await replaceInventory({ preset: "nothing", ranks });
  for (const id of ["a\0\ud800'", "b", "c"]) await keepSong(id, songOf(3000));
  const before = await readPlayerData();
  expect(await Promise.all([syncAccount(), syncAccount()])).toEqual([inStep, inStep]);
  await emptyDatabase();
  await beginSession(session);
  expect(await syncAccount()).toEqual(inStep);
  expect(await readPlayerData()).toEqual(before);
});

test("a language of names comes with the sync that brings it, or else with the next", async () => {
  await SETTINGS.change({ names: "ru" });
  const { fetch } = globalThis;
  let isReachable = false;
  vi.stubGlobal("fetch", async (path, options) => {
    if (!String(path).endsWith(DATA_FILES.ru)) return fetch(path, options);
    return new Response(isReachable ? readFileSync(`public/${DATA_FILES.ru}`) : "Bad gateway");
  });
  await syncAccount();
  await emptyDatabase();
  await beginSession(session);
  expect(await syncAccount()).toEqual(inStep);
  expect([(await SETTINGS.read()).names, await readFile("ru")]).toEqual(["ru", undefined]);
  isReachable = true;
  await syncAccount();
  expect((await readFile("ru")).path).toBe(DATA_FILES.ru);
});

test("a full account takes what fits, and the rest once there is room", async () => {
  await keepSong("first", songOf(8000));
  await syncAccount();
  await keepSong("second", songOf(8000));
  await writeRank("11", 5);
  expect([(await syncAccount()).problem, await countWaiting()]).toEqual(["full", 1]);
  await deleteSong("first");
  expect([await syncAccount(), await countWaiting()]).toEqual([inStep, 0]);
});

test("a record too large to send holds up no other", async () => {
  await keepSong("epic", songOf(20_000));
  await writeRank("11", 5);
  expect((await syncAccount()).problem).toBe("unsendable");
  expect(await api.textsOf(session.token)).toEqual(['{"id":"11","rank":5}']);
});

test("a later version's records are neither stored nor deleted", async () => {
  const keys = [keyOf("songs", "new"), '["glyphs","new"]'];
  const text = '{"format":2,"id":"new"}';
  await api.sync(
    session.token,
    keys.map((key) => ({ key, base: 0, text })),
  );
  expect([await syncAccount(), await syncAccount()]).toEqual([inStep, inStep]);
  expect([await listSongs(), (await readAccount()).held.length]).toEqual([[], 2]);
  expect(await api.textsOf(session.token)).toEqual([text, text]);
});

test("a device that is ahead of its server merges afresh", async () => {
  await writeRank("11", 5);
  await updateAccount({ cursor: 99 });
  expect(await syncAccount()).toEqual(inStep);
  expect(await api.textsOf(session.token)).toHaveLength(1);
});

test("the manual's recipe for a restored server brings back what it lost", async () => {
  await writeRank("11", 5);
  await writeRank("18", 3);
  await syncAccount();
  const server = createClient({ url: mocks.variables.DATABASE_URL });
  await server.execute("DELETE FROM records WHERE revision = 2");
  const recipe = /```sql([^`]+);/.exec(readFileSync("docs/hosting.md", "utf8"))[1];
  await server.batch(recipe.split(";"), "write");
  server.close();
  expect((await syncAccount()).problem).toBe("sessionEnded");
  const again = api.sessionOf(await api.logIn(session.user));
  await beginSession(again);
  expect(await syncAccount()).toEqual(inStep);
  expect(await api.textsOf(again.token)).toHaveLength(2);
});

test("a deletion waits out an ended session, but one made while logged out stays local", async () => {
  await keepSong("song", songOf(1));
  await writeRank("11", 5);
  await syncAccount();
  await api.call("POST", "/api/logout", undefined, session.token);
  await deleteSong("song");
  expect((await syncAccount()).problem).toBe("sessionEnded");
  const again = api.sessionOf(await api.logIn(session.user));
  await beginSession(again);
  await syncAccount();
  expect(await api.textsOf(again.token)).toEqual(['{"id":"11","rank":5}', null]);

  await endSession();
  await replaceInventory({ preset: "nothing", ranks: {} });
  await beginSession(again);
  await syncAccount();
  expect(await readInventory()).toEqual({ preset: "nothing", ranks: { 11: 5 } });
});

test("a sync of many messages reads each table whole only a few times, and keeps both of a conflict", async () => {
  const buildOf = (id, name) => ({ id, weaponId: "Lex", address: `Lex/${id}`, name, updatedAt: 1 });
  const theirs = JSON.stringify({ ...buildOf("0", "Theirs"), address: "Lex" });
  await api.sync(session.token, [{ key: keyOf("savedBuilds", "0"), base: 0, text: theirs }]);
  await database.savedBuilds.bulkPut(
    Array.from({ length: 2100 }, (_, id) => buildOf(`${id}`, `Mine ${id}`)),
  );
  const everyTable = vi.spyOn(Object.getPrototypeOf(database.savedBuilds), "toArray");
  expect(await syncAccount()).toEqual({ keptBoth: 1 });
  expect(everyTable.mock.contexts.filter(({ name }) => name === "savedBuilds")).toHaveLength(3);
  everyTable.mockRestore();
  expect([(await listSavedBuilds()).length, await countWaiting()]).toEqual([2101, 0]);
});

test("the device is cleared only when nothing waits", async () => {
  await writeRank("11", 5);
  expect([await clearIfSynced(), (await readPlayerData()).size]).toEqual([false, 1]);
  await syncAccount();
  expect([await clearIfSynced(), (await readPlayerData()).size]).toEqual([true, 0]);
});
