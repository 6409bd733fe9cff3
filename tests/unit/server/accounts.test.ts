import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { DAY, HOUR, MINUTE } from "#engine/shared/time.ts";
import { type Mocks, startMocks } from "../../../scripts/mocks/companion.ts";
import { startMailServer } from "../../../scripts/mocks/mail-server.ts";
import { openDatabase } from "../../../src/server/database/open.ts";
import { readConfig } from "../../../src/server/shared/config.ts";
import { clientOf, hashOf } from "../helpers/accounts.ts";

const [LOTUS, ORDIS] = ["lotus@example.com", "ordis@example.com"];
let mocks: Mocks;

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  mocks = await startMocks();
});
afterEach(async () => {
  await mocks.stop();
  vi.useRealTimers();
});

const start = async (more = {}) =>
  clientOf((await mocks.startInstance({ LOGINS_PER_MINUTE: "100", ...more })).url);
const wait = (time) => vi.setSystemTime(Date.now() + time);
const status = async (reply) => (await reply).status;
const seen = async (reply) => [(await reply).status, await (await reply).text()];
const record = (text, base = 0) => [{ key: "the same key", base, text }];

async function everythingStored() {
  const database = await openDatabase(mocks.variables.DATABASE_URL);
  const tables = ["accounts", "sessions", "resets", "attempts", "records"];
  const results = await database.batch(
    tables.map((table) => database.selectFrom(table).selectAll()),
  );
  database.close();
  return JSON.stringify(results);
}

test("a login follows Riven Mirror's contract, and does not reveal who is registered", async () => {
  const api = await start({ PASSWORD_COST: undefined });
  const first = await api.join(" Lotus＠Example。com ");
  const reply = await api.logIn(LOTUS);
  expect(await reply.json()).toEqual({ code: 200 });
  const second = api.sessionOf(reply);
  expect(second).toMatchObject({ user: LOTUS, accountId: first.accountId });
  expect(await status(api.register(LOTUS))).toBe(409);
  expect(await status(api.register("lotus@example"))).toBe(400);
  const wrong = await seen(api.logIn(LOTUS, "wrong"));
  expect(wrong[0]).toBe(401);
  expect(await seen(api.logIn(ORDIS))).toEqual(wrong);

  const stored = await everythingStored();
  expect(stored).toContain("scrypt$32768$8$3$");
  for (const secret of [hashOf("hunter22"), first.token, ORDIS])
    expect(stored).not.toContain(secret);

  await api.call("POST", "/api/logout", undefined, second.token);
  expect(await status(api.sync(second.token))).toBe(401);
  for (const [days, expected] of [
    [59, 200],
    [59, 200],
    [61, 401],
  ]) {
    wait(days * DAY);
    expect(await status(api.sync(first.token))).toBe(expected);
  }
});

test("the operator can close registration, and a server without SMTP says so", async () => {
  const api = await start({ REGISTRATION: "Closed" });
  const offer = await (await api.call("GET", "/api/accounts")).json();
  expect(offer).toEqual({ canRegister: false, canReset: false });
  expect(await status(api.register(LOTUS))).toBe(403);
  expect(await status(api.call("POST", "/api/reset", { user: LOTUS }))).toBe(501);
  expect(readConfig({ SMTP_URL: "smtp://127.0.0.1" }).problem).toMatch(/^SMTP_URL needs MAIL_FROM/);
});

test("attempts are limited for each client, and for each address across instances", async () => {
  const [api, strict] = [await start(), await start({ LOGINS_PER_MINUTE: "1" })];
  await api.join(LOTUS);
  const tries = Array.from({ length: 11 }, () => status(api.logIn(LOTUS, "wrong")));
  expect((await Promise.all(tries)).sort()).toEqual([...Array(10).fill(401), 429]);
  expect(await status(strict.logIn(LOTUS))).toBe(429);
  wait(15 * MINUTE);
  expect([await status(strict.logIn(LOTUS)), await status(strict.logIn(LOTUS))]).toEqual([
    200, 429,
  ]);
});

test("no route reads or changes another account's data", async () => {
  const api = await start();
  const [lotus, ordis] = [await api.join(LOTUS), await api.join(ORDIS)];
  await api.sync(lotus.token, record("hers"));
  const before = await everythingStored();
  const naming = { user: LOTUS, accountId: lotus.accountId, account: lotus.accountId };
  const [hash, newHash] = [hashOf("hunter22"), hashOf("changed")];
  const routes = [
    ["POST", "/api/sync", { format: 1, device: "test", cursor: 0, changes: record("his", 1) }],
    ["POST", "/api/logout/others", {}],
    ["PUT", "/api/password", { hash, newHash }],
    ["DELETE", "/api/account", { hash: newHash }],
  ];
  for (const [method, path, body] of [...routes, ["POST", "/api/logout", {}]])
    for (const token of [undefined, lotus.accountId])
      expect(await status(api.call(method, path, { ...body, ...naming }, token))).toBe(401);
  expect(await everythingStored()).toBe(before);

  for (const [method, path, body] of routes) {
    const reply = await api.call(method, path, { ...body, ...naming }, ordis.token);
    expect([reply.ok, (await reply.text()).includes("hers")]).toEqual([true, false]);
  }
  // Hers is untouched, and nothing is left of the account that deleted itself.
  expect(await everythingStored()).toBe(before.replace(/,?\{[^{}]*\}/g, withoutRowsOf(ordis)));
  expect(await api.textsOf(lotus.token)).toEqual(["hers"]);
});

const withoutRowsOf =
  ({ accountId }) =>
  (row) =>
    row.includes(accountId) ? "" : row;

test("a new password, or Log out other devices, ends the other sessions", async () => {
  const api = await start();
  const { token } = await api.join(LOTUS);
  const change = (old) =>
    api.call("PUT", "/api/password", { hash: hashOf(old), newHash: hashOf("changed") }, token);
  const logOutOthers = () => api.call("POST", "/api/logout/others", undefined, token);
  expect(await status(change("wrong"))).toBe(403);
  for (const revoke of [logOutOthers, () => change("hunter22")]) {
    const other = api.sessionOf(await api.logIn(LOTUS));
    await revoke();
    expect([await status(api.sync(other.token)), await status(api.sync(token))]).toEqual([
      401, 200,
    ]);
  }
  expect(await status(api.logIn(LOTUS))).toBe(401);
});

test("a reset link comes by SMTP, works once, and expires", async ({ onTestFinished }) => {
  const mail = await startMailServer();
  onTestFinished(mail.stop);
  const api = await start(mail.variables);
  const [lotus, ordis] = [await api.join(LOTUS), await api.join(ORDIS)];
  const ask = (user) => seen(api.call("POST", "/api/reset", { user }));
  const reset = (code) => status(api.call("PUT", "/api/reset", { code, hash: hashOf("changed") }));
  async function nextCode() {
    expect(await ask(LOTUS)).toEqual([202, ""]);
    await expect.poll(() => mail.inbox, { timeout: 20_000 }).toHaveLength(1);
    const { to, body } = mail.inbox.pop();
    expect(to).toEqual([LOTUS]);
    return /https:\/\/voidsmith\.example\/forgetpass#(\S+)/.exec(body)[1];
  }

  expect(await ask("nobody@example.com")).toEqual([202, ""]);
  const stale = await nextCode();
  wait(HOUR);
  expect(await reset(stale)).toBe(410);
  const code = await nextCode();
  expect(await everythingStored()).not.toContain(code);
  expect((await Promise.all([reset(code), reset(code)])).sort()).toEqual([204, 410]);
  expect(await status(api.logIn(LOTUS, "changed"))).toBe(200);
  expect(await status(api.sync(lotus.token))).toBe(401);
  expect(await status(api.sync(ordis.token))).toBe(200);

  const asked = [];
  for (let count = 0; count < 4; count++) asked.push((await ask("nobody@example.com"))[0]);
  expect(asked).toEqual([202, 202, 202, 429]);
});

test("killed in the middle of syncing, the server loses nothing that it had acknowledged", async () => {
  const doomed = await mocks.spawnInstance();
  const api = clientOf(doomed.url);
  const { token } = await api.join(LOTUS);
  const acknowledged = [];
  async function write(device) {
    for (let count = 0; ; count++) {
      const texts = [`${device} ${count} a`, `${device} ${count} b`];
      const reply = await api.sync(
        token,
        texts.map((text) => ({ key: text, base: 0, text })),
      );
      expect(reply.status).toBe(200);
      if (acknowledged.push(...texts) >= 40) void doomed.end("SIGKILL");
    }
  }
  await Promise.allSettled(["phone", "tablet", "pc"].map(write));

  const kept = await (await start()).textsOf(token);
  expect(acknowledged.length).toBeGreaterThanOrEqual(40);
  expect(kept).toEqual(expect.arrayContaining(acknowledged));
  expect(kept.length % 2).toBe(0);
});
