import { ACCOUNT_SYNC_TAG, isPassing, syncAccount } from "../account-sync.ts";

async function sync(): Promise<void> {
  const { problem } = await syncAccount();
  // A rejection is what makes the browser try again later.
  if (isPassing(problem)) throw new Error(`Sync: ${problem}`);
}

export function syncAccountInBackground(): void {
  self.addEventListener("sync", (event) => {
    const wake = event as ExtendableEvent & { tag: string };
    if (wake.tag === ACCOUNT_SYNC_TAG) wake.waitUntil(sync());
  });
}
