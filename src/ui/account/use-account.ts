import { useLiveQuery } from "dexie-react-hooks";
import { readAccount } from "#db/account.ts";

/** Undefined while it loads, and null where there is none or storage fails. */
export const useAccount = () =>
  useLiveQuery(async () => (await readAccount().catch(() => null)) ?? null);
