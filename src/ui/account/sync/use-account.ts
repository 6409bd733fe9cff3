import { readAccount } from "#db/sync/account.ts";
import { useStored } from "#ui/shared/storage/reading.ts";

/** Undefined while it loads, and null where there is none or storage fails. */
export function useAccount() {
  const account = useStored(async () => (await readAccount()) ?? null);
  return account === "unavailable" ? null : account;
}
