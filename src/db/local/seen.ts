/** What this device has been shown, so that nothing is said twice. */
import { readLocalObject, writeLocal } from "./local-storage.ts";

const KEY = "seen";
const FORMAT = 1;

export interface Seen {
  /** Milliseconds since 1970. */
  firstVisitAt?: number;
  /** The last version whose notes were read. */
  version?: string;
  intro?: boolean;
  chinaServerNotice?: boolean;
  iosNotice?: boolean;
  donation?: "yes" | "no";
}

export const readSeen = (): Seen => readLocalObject(KEY);

export const markSeen = (change: Seen) =>
  writeLocal(KEY, JSON.stringify({ format: FORMAT, ...readSeen(), ...change }));
