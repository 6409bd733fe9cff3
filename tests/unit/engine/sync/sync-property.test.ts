/** Three devices, the real merge and the real server's SQL, over a network that does its worst. */
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { batchesOf, mergeRecords, queueOf, versionsAfterSending } from "#engine/sync/merge.ts";
import { keyOf, splitKey, textOf } from "#engine/sync/records.ts";
import { exchangeRecords } from "../../../../src/server/accounts/sync.ts";
import { openDatabase } from "../../../../src/server/database/open.ts";

const KEYS = [keyOf("savedBuilds", "a"), keyOf("songs", "b"), keyOf("rivens", "c")];

/** Every edit writes a mark of its own, by which its version is found wherever it has been put. */
const marksIn = (text = "") => text.match(/mark-\d+/g) ?? [];

function createDevice(name: string) {
  const replica = { data: new Map(), synced: new Map() };
  const note = (versions) => {
    for (const version of versions) replica.synced.set(version.key, version);
  };
  let cursor = 0;
  return {
    ...replica,
    request() {
      const [changes = []] = batchesOf(queueOf(replica));
      note(versionsAfterSending(replica, changes));
      return { format: 1, device: name, cursor, changes };
    },
    receive({ records }) {
      const { edits, versions } = mergeRecords(replica, records);
      for (const [key, text] of edits)
        text ? replica.data.set(key, text) : replica.data.delete(key);
      note(versions);
      cursor = Math.max(cursor, records.at(-1)?.revision ?? 0);
    },
  };
}

const steps = fc.array(
  fc.record({
    action: fc.constantFrom("edit", "edit", "delete", "sync", "sync", "send", "arrive", "reply"),
    who: fc.nat(2),
    which: fc.noBias(fc.nat(999)),
    clock: fc.integer(),
  }),
  { minLength: 10, maxLength: 50, size: "max" },
);

async function play(database, script, deviceCount: number) {
  const account = crypto.randomUUID();
  await database
    .insertInto("accounts")
    .values({ id: account, email: account, password: "", created_at: 0 })
    .execute();
  const serve = (request) => exchangeRecords(database, account, request, 1e6);
  const devices = Array.from({ length: deviceCount }, (_, index) => createDevice(`${index}`));
  // Neither list is ever emptied: a message may come late, out of order, again, or never.
  const [requests, replies] = [[], []];
  /** Those that no player has seen and then changed or deleted. */
  const owed = new Set();

  for (const [index, { action, who, which, clock }] of script.entries()) {
    const device = devices[who % deviceCount];
    const pick = (list) => list[which % list.length];
    if (action === "edit" || action === "delete") {
      const key = pick([...KEYS, ...device.data.keys()]);
      for (const mark of marksIn(device.data.get(key))) owed.delete(mark);
      device.data.delete(key);
      const [kind, id] = splitKey(key);
      if (action === "delete" || kind === "otherVersions") continue;
      device.data.set(key, textOf({ id, name: `mark-${index}`, updatedAt: clock }));
      owed.add(`mark-${index}`);
    } else if (action === "sync") device.receive(await serve(device.request()));
    else if (action === "send") requests.push([device, device.request()]);
    else if (action === "arrive" && requests.length > 0) {
      const [sender, request] = pick(requests);
      replies.push([sender, await serve(request)]);
    } else if (action === "reply" && replies.length > 0) {
      const [sender, reply] = pick(replies);
      sender.receive(reply);
    }
  }
  for (let round = 0; round < 4; round++)
    for (const device of devices) device.receive(await serve(device.request()));
  return { devices, owed };
}

async function open() {
  const database = await openDatabase(":memory:");
  onTestFinished(() => database.close());
  return database;
}

test("devices converge with nothing lost, whatever their clocks and the network do", async () => {
  const database = await open();
  await fc.assert(
    fc.asyncProperty(steps, async (script) => {
      const { devices, owed } = await play(database, script, 3);
      for (const device of devices) {
        expect(queueOf(device)).toEqual([]);
        expect(device.data).toEqual(devices[0].data);
      }
      expect(marksIn([...devices[0].data.values()].join())).toEqual(
        expect.arrayContaining([...owed]),
      );
    }),
  );
});

test("a device alone never conflicts with itself, and what it deletes stays deleted", async () => {
  const database = await open();
  await fc.assert(
    fc.asyncProperty(steps, async (script) => {
      const { devices, owed } = await play(database, script, 1);
      expect(marksIn([...devices[0].data.values()].join()).sort()).toEqual([...owed].sort());
    }),
  );
});
