/** This device's login, and how far it has synced. It belongs to the device alone. */

import type { Session } from "#engine/sync/credentials.ts";
import type { LedgerEntry } from "#engine/sync/merge.ts";
import type { ServerRecord } from "#engine/sync/protocol.ts";
import { KINDS } from "#engine/sync/records.ts";
import { database } from "../database.ts";
import { newId } from "../ids.ts";
import { UNFINISHED_RIVENS, writeLocal } from "../local/local-storage.ts";
import { readPlayerData } from "./player-data.ts";

const ID = "current";

export interface Account {
  id: typeof ID;
  format: 1;
  accountId: string;
  /** Gone after a logout. */
  user?: string;
  /** Gone too once the server has ended the session. */
  token?: string;
  device: string;
  cursor: number;
  /** What this version of the app cannot read, kept for the next. */
  held: ServerRecord[];
  /** Only ever shown. */
  syncedAt?: number;
  usage?: { usedBytes: number; quotaBytes: number };
}

const accounts = database.table<Account, string>("account");
export const ledger = database.table<LedgerEntry, string>("ledger");

/** Auto-fill's answers hold builds too. */
const DEVICE_TABLES = [...KINDS, "account", "ledger", "answers"];

export const inSyncTransaction = <Value>(mode: "r" | "rw", work: () => Promise<Value>) =>
  database.transaction(mode, DEVICE_TABLES, work);

export const readAccount = () => accounts.get(ID);

export const updateAccount = (change: Partial<Account>) => accounts.update(ID, change);

/** The next sync merges the device's data with the account's as if they had never met. */
export const forgetProgress = () =>
  inSyncTransaction("rw", async () => {
    await ledger.clear();
    await updateAccount({ cursor: 0, held: [] });
  });

/** Back in the same account, the ledger still says which side has changed what. */
export const beginSession = ({ accountId, user, token }: Session) =>
  inSyncTransaction("rw", async () => {
    const last = await readAccount();
    const device = last?.device ?? newId();
    await accounts.put({ id: ID, format: 1, accountId, user, token, device, cursor: 0, held: [] });
    if (last?.accountId !== accountId) await ledger.clear();
    else if (last.user) await updateAccount({ cursor: last.cursor, held: last.held });
    else {
      // What was deleted while logged out was not deleted from the account, and comes back.
      const data = await readPlayerData();
      await ledger.filter(({ key }) => !data.has(key)).delete();
    }
  });

export const endSession = () => updateAccount({ user: undefined, token: undefined, held: [] });

/** Everything of the player's, with the login. */
export const clearDevice = () =>
  database.transaction("rw", DEVICE_TABLES, async () => {
    for (const name of DEVICE_TABLES) await database.table(name).clear();
    writeLocal(UNFINISHED_RIVENS, null);
  });
