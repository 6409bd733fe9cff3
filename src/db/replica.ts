/** The two transactions of an exchange. Tabs and the service worker may run them in any order. */
import { mergeRecords, nextBatch, queueOf, type Replica } from "#engine/sync/merge.ts";
import type { SyncReply, SyncRequest } from "#engine/sync/protocol.ts";
import { inSyncTransaction, ledger, readAccount, updateAccount } from "./account.ts";
import { readPlayerData, writeEdits } from "./player-data.ts";
import { isReadable } from "./record-schemas.ts";

const readReplica = async (): Promise<Replica> => ({
  data: await readPlayerData(),
  ledger: new Map((await ledger.toArray()).map((entry) => [entry.key, entry])),
});

export const countWaiting = () =>
  inSyncTransaction("r", async () => queueOf(await readReplica()).length);

/** Undefined where nobody is logged in. */
export const prepareRequest = () =>
  inSyncTransaction("rw", async () => {
    const account = await readAccount();
    if (!account?.token) return undefined;
    const replica = await readReplica();
    const held = new Set(account.held.map(({ key }) => key));
    const queue = queueOf(replica);
    const sendable = queue.filter(({ key, text }) => !held.has(key) && isReadable(key, text));
    const { changes, entries } = nextBatch(replica, sendable);
    await ledger.bulkPut(entries);
    const { token, device, cursor } = account;
    const request: SyncRequest = { format: 1, device, cursor, changes };
    return { token, request, waiting: queue.length };
  });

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
    const { edits, entries, keptBoth } = mergeRecords(await readReplica(), readable);
    await writeEdits(edits);
    await ledger.bulkPut(entries);
    return keptBoth;
  });
