/** This device's login, and how far it has synced. It is never synced or backed up. */

import type { Session } from "#engine/sync/credentials.ts";
import type { SyncedVersion } from "#engine/sync/merge.ts";
import type { ServerRecord } from "#engine/sync/protocol.ts";
import { KINDS } from "#engine/sync/records.ts";
import { database } from "../database.ts";
import { newId } from "../ids.ts";
import { UNFINISHED_RIVENS, writeLocal } from "../local/local-storage.ts";
import { forgetOpened } from "../local/opened.ts";
import { readPlayerData } from "./player-data.ts";

const ID = "current";

export interface Account {
  id: typeof ID;
  format: 1;
  accountId: string;
  /** Gone after a logout. */
  user?: string;
  /** Gone after a logout, or when the server has ended the session. */
  token?: string;
  device: string;
  cursor: number;
  /** Records that this version of the app cannot read, kept until it is updated. */
  held: ServerRecord[];
  /** For display only. */
  syncedAt?: number;
  usage?: { usedBytes: number; quotaBytes: number };
}

const accounts = database.table<Account, string>("account");
/** The table keeps its released name. */
export const synced = database.table<SyncedVersion, string>("ledger");

/** Auto-fill's answers hold builds too. */
const DEVICE_TABLES = [...KINDS, "account", "ledger", "answers", "rankings"];

export const inSyncTransaction = <Value>(mode: "r" | "rw", work: () => Promise<Value>) =>
  database.transaction(mode, DEVICE_TABLES, work);

export const readAccount = () => accounts.get(ID);

export const updateAccount = (change: Partial<Account>) => accounts.update(ID, change);

/** Makes the next sync merge the device's data with the account's from the start. */
export const forgetProgress = () =>
  inSyncTransaction("rw", async () => {
    await synced.clear();
    await updateAccount({ cursor: 0, held: [] });
  });

/** Logging back in to the same account keeps the synced versions, which show who changed what. */
export const beginSession = ({ accountId, user, token }: Session) =>
  inSyncTransaction("rw", async () => {
    const last = await readAccount();
    const device = last?.device ?? newId();
    await accounts.put({ id: ID, format: 1, accountId, user, token, device, cursor: 0, held: [] });
    if (last?.accountId !== accountId) await synced.clear();
    else if (last.user) await updateAccount({ cursor: last.cursor, held: last.held });
    else {
      // What was deleted while logged out was not deleted from the account, and comes back.
      const data = await readPlayerData();
      await synced.filter(({ key }) => !data.has(key)).delete();
    }
  });

export const endSession = () => updateAccount({ user: undefined, token: undefined, held: [] });

/** Deletes all the player's data and the login from this device. */
export const clearDevice = () =>
  database.transaction("rw", DEVICE_TABLES, async () => {
    for (const name of DEVICE_TABLES) await database.table(name).clear();
    writeLocal(UNFINISHED_RIVENS, null);
    forgetOpened();
  });
