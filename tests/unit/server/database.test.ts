import { copyFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createClient } from "@libsql/client";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { DAY, MINUTE } from "#engine/shared/time.ts";
import { sendSchedule } from "#net/push-api.ts";
import { type Mocks, startMocks } from "../../../scripts/mocks/companion.ts";
import { startLibsqlServer } from "../../../scripts/mocks/libsql-server.ts";
import { worldFeed } from "../../../scripts/mocks/world-feed.ts";
import { MIGRATIONS } from "../../../src/server/database/migrations.ts";
import { openDatabase } from "../../../src/server/database/open.ts";
import { claimDue } from "../../../src/server/push/queue.ts";
import { clientOf, hashOf } from "../helpers/accounts.ts";

/** When the fixtures were written. */
const NOW = Date.UTC(2027, 0, 1, 12);
const LOTUS = "lotus@example.com";
let mocks: Mocks;
let databaseUrl: string;

beforeEach(async () => {
  mocks = await startMocks();
  databaseUrl = mocks.variables.DATABASE_URL;
});
afterEach(async () => {
  await mocks.stop();
  vi.useRealTimers();
});

const publicKeyOf = async ({ url }) => (await (await fetch(`${url}/api/push`)).json()).publicKey;
const OUR_TABLES = "sqlite_master t WHERE t.type = 'table' AND t.name NOT LIKE '%migration%'";

/** Reads the file without the server's code. */
async function read(sql: string, url = databaseUrl) {
  const client = createClient({ url });
  const { rows } = await client.execute(sql).finally(() => client.close());
  return rows.map((row) => ({ ...row }));
}

async function rowsByTable() {
  const tables = {};
  for (const { name } of await read(`SELECT name FROM ${OUR_TABLES}`))
    tables[name] = await read(`SELECT * FROM ${name}`);
  return tables;
}

/** Every column, index and trigger. */
const schemaOf = (url: string) =>
  Promise.all(
    [
      `SELECT t.name AS owner, c.* FROM pragma_table_info(t.name) c, ${OUR_TABLES} ORDER BY 1, 2`,
      `SELECT i.name, i."unique", i.partial, c.seqno, c.name AS field
       FROM pragma_index_list(t.name) i, pragma_index_info(i.name) c, ${OUR_TABLES} ORDER BY 1, 4`,
      "SELECT name, tbl_name FROM sqlite_master WHERE type = 'trigger' ORDER BY 1",
    ].map((sql) => read(sql, url)),
  );

// Each file was written by the server of its version, through its routes.
describe.each([
  {
    version: 2,
    token: "AdGWDAmoKLNeXN0jc4LTjU3FLQQd72rOzH-bREs8VWw",
    resetCode: "P1F9jQZDYsSaRhp7tDA1ZKzbbSkOSyXUt6xXGFjJLjA",
  },
  {
    version: 3,
    token: "-J0Mlx-VUaAWhrqYGyJKwYHZH6nvaWo_R2GISwacc10",
    resetCode: "i0XiR9Rt3rzmjLXdzenihp7V7afmJN3N1Re6BNh5uMU",
  },
])("a database of version $version", ({ version, token, resetCode }) => {
  beforeEach(() => {
    vi.useFakeTimers({ toFake: ["Date"], now: NOW + MINUTE });
    copyFileSync(`tests/fixtures/server-${version}.db`, fileURLToPath(databaseUrl));
  });

  test("keeps every row but repeated pushes, and ends with the schema of a new one", async () => {
    const { push_queue: queue, ...before } = await rowsByTable();
    const fresh = `${databaseUrl}.new`;
    for (const url of [databaseUrl, databaseUrl, fresh]) (await openDatabase(url)).close();

    expect(await rowsByTable()).toMatchObject({
      ...before,
      push_queue: queue.filter(({ reminder_id }) => ["night", "baro"].includes(reminder_id)),
    });
    expect(await schemaOf(databaseUrl)).toEqual(await schemaOf(fresh));
  });

  test("still serves its keys, session, records, password, reset link and reminders", async () => {
    mocks.replies.set("/parsed", JSON.stringify(worldFeed(NOW - DAY)));
    const [{ value: keys }] = await read("SELECT value FROM secrets");
    const server = await mocks.startInstance();
    const api = clientOf(server.url);
    expect(await publicKeyOf(server)).toBe(JSON.parse(keys).publicKey);
    await api.sync(token, [{ key: "songs/c", base: 0, text: "new" }]);
    expect(await api.textsOf(token)).toEqual(['{"name":"夜"}', null, "new"]);
    expect((await api.logIn(LOTUS)).status).toBe(200);
    const reset = await api.call("PUT", "/api/reset", { code: resetCode, hash: hashOf("changed") });
    expect(reset.status).toBe(204);

    const database = await openDatabase(databaseUrl);
    const claims = await claimDue(database, NOW + DAY, 10);
    expect(claims.map(({ announcement }) => announcement.title).sort()).toEqual(["Baro", "Night"]);
    database.close();
  });

  test("is left as it was by a migration that fails", async () => {
    const dump = async () => [await read("SELECT * FROM sqlite_master"), await rowsByTable()];
    const before = await dump();
    const failing = ({ schema }) => [schema.dropTable("records"), schema.dropTable("missing")];
    await expect(openDatabase(databaseUrl, undefined, [...MIGRATIONS, failing])).rejects.toThrow(
      "missing",
    );
    expect(await dump()).toEqual(before);
  });
});

test("a new migration runs once, and an older server then refuses the database", async () => {
  (await openDatabase(databaseUrl)).close();
  const next = ({ schema }) => [schema.createTable("notes").addColumn("text", "text")];
  for (const _ of [1, 2])
    (await openDatabase(databaseUrl, undefined, [...MIGRATIONS, next])).close();
  expect(await read("SELECT * FROM notes")).toEqual([]);
  await expect(openDatabase(databaseUrl)).rejects.toThrow(
    `its version is ${MIGRATIONS.length + 1}, and this server knows only ${MIGRATIONS.length}`,
  );
});

test("instances that start together on a new file all come up, with one push key", async () => {
  const servers = await Promise.all([1, 2, 3].map(() => mocks.spawnInstance()));
  expect(new Set(await Promise.all(servers.map(publicKeyOf))).size).toBe(1);
}, 60_000);

test("on a libSQL server, it migrates, syncs and pushes, and a wrong token stops the start", async () => {
  const remote = await startLibsqlServer(fileURLToPath(databaseUrl));
  await expect(
    mocks.startInstance({ ...remote.variables, DATABASE_TOKEN: "wrong" }),
  ).rejects.toThrow(/DATABASE_URL cannot be used.*401/);
  const server = await mocks.startInstance(remote.variables);
  const api = clientOf(server.url);
  const { token } = await api.join(LOTUS);
  expect((await api.logIn(LOTUS)).status).toBe(200);
  await api.sync(token, [{ key: "song", base: 0, text: "first" }]);
  await api.sync(token, [{ key: "song", base: 1, text: "second" }]);
  await api.sync(token, [{ key: "song", base: 1, text: "stale" }]);
  expect(await api.textsOf(token)).toEqual(["second"]);
  expect(await sendSchedule(`${server.url}/`, mocks.scheduleOf("phone", [Date.now()]))).toBe("on");
  await expect.poll(() => mocks.push.received, { timeout: 20_000 }).toHaveLength(1);

  await server.stop();
  await remote.stop();
  expect(await read("SELECT due_at, attempts FROM push_queue")).toEqual([
    { due_at: null, attempts: 1 },
  ]);
});
