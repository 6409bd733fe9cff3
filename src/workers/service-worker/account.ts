import { ACCOUNT_SYNC_TAG, isPassing, syncAccount } from "../background/account-sync.ts";
import { onSync } from "./background-sync.ts";

async function sync(): Promise<void> {
  const { problem } = await syncAccount();
  if (isPassing(problem)) throw new Error(`Sync: ${problem}`);
}

export function syncAccountInBackground(): void {
  onSync("sync", ACCOUNT_SYNC_TAG, sync);
}
