/**
 * The transactions of sync. Tabs and the service worker may run them in any order. Only `planSync`
 * reads everything; an exchange reads the records that it carries, so its cost does not grow with the rest.
 */
import {
  batchesOf,
  mergeRecords,
  queueOf,
  type Replica,
  versionsAfterSending,
} from "#engine/sync/merge.ts";
import type { ServerRecord, SyncReply, SyncRequest } from "#engine/sync/protocol.ts";
import {
  type Account,
  clearDevice,
  inSyncTransaction,
  readAccount,
  synced,
  updateAccount,
} from "./account.ts";
import { readPlayerData, readRecords, writeEdits } from "./player-data.ts";
import { isReadable } from "./record-schemas.ts";

async function readReplica(keys?: string[]): Promise<Replica> {
  const versions = await (keys ? synced.bulkGet(keys) : synced.toArray());
  return {
    data: await (keys ? readRecords(keys) : readPlayerData()),
    synced: new Map(versions.flatMap((version) => (version ? [[version.key, version]] : []))),
  };
}

function sendableOf(queue: ReturnType<typeof queueOf>, account: Account | undefined) {
  const held = new Set(account?.held.map(({ key }) => key));
  return batchesOf(queue.filter(({ key, text }) => !held.has(key) && isReadable(key, text)));
}

export const countWaiting = () =>
  inSyncTransaction("r", async () => queueOf(await readReplica()).length);

/** Clears the device only if the account has every record. Resolves to whether it did. */
export const clearIfSynced = () =>
  inSyncTransaction("rw", async () => {
    const isSynced = (await countWaiting()) === 0;
    if (isSynced) await clearDevice();
    return isSynced;
  });

/** How many changes wait, and the keys of each message that will carry them. */
export const planSync = () =>
  inSyncTransaction("r", async () => {
    const queue = queueOf(await readReplica());
    const batches = sendableOf(queue, await readAccount());
    return { waiting: queue.length, batches: batches.map((batch) => batch.map(({ key }) => key)) };
  });

/** A request with the present text of those `keys` that still wait. Undefined where nobody is logged in. */
export const prepareRequest = (keys: string[]) =>
  inSyncTransaction("rw", async () => {
    const account = await readAccount();
    if (!account?.token) return undefined;
    const replica = await readReplica(keys);
    const [changes = []] = sendableOf(queueOf(replica), account);
    await synced.bulkPut(versionsAfterSending(replica, changes));
    const { token, device, cursor } = account;
    const request: SyncRequest = { format: 1, device, cursor, changes };
    return { token, request };
  });

/** The merge may look up the keys of copies. It runs again until all that it looks up is loaded. */
async function merge(records: ServerRecord[], keys = new Set(records.map(({ key }) => key))) {
  const { data, synced: known } = await readReplica([...keys]);
  const asked = new Set(keys);
  const get = (key: string) => asked.add(key) && data.get(key);
  const merged = mergeRecords({ data: { get }, synced: known }, records);
  if (asked.size > keys.size) return merge(records, asked);
  return merged;
}

/** Resolves to the number of records of which both versions were kept. */
export const takeReply = (token: string, { records, usedBytes, quotaBytes }: SyncReply) =>
  inSyncTransaction("rw", async () => {
    const account = await readAccount();
    // The player has logged out meanwhile.
    if (account?.token !== token) return 0;
    const fresh = records.filter(({ revision }) => revision > account.cursor);
    const newest = [...new Map([...account.held, ...fresh].map((own) => [own.key, own])).values()];
    const held = newest.filter(({ key, text }) => !isReadable(key, text));
    await updateAccount({
      cursor: fresh.at(-1)?.revision ?? account.cursor,
      held,
      usage: { usedBytes, quotaBytes },
    });
    const readable = newest.filter((record) => !held.includes(record));
    if (readable.length === 0) return 0;
    const { edits, versions, keptBoth } = await merge(readable);
    await writeEdits(edits);
    await synced.bulkPut(versions);
    return keptBoth;
  });
