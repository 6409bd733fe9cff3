/** The one-time notices that this device has shown. */
import { readLocalObject, writeLocal } from "./local-storage.ts";

const KEY = "seen";
const FORMAT = 1;

export interface Seen {
  firstVisitAt?: number;
  /** The last version whose notes were read. */
  version?: string;
  /** Home's first question has been answered or skipped. */
  intro?: boolean;
  /** Home offers the most used weapons, from then until the first build. */
  offersWeapons?: boolean;
  chinaServerNotice?: boolean;
  iosNotice?: boolean;
  donation?: "yes" | "no";
}

export const readSeen = (): Seen => readLocalObject(KEY);

export const markSeen = (change: Seen) =>
  writeLocal(KEY, JSON.stringify({ format: FORMAT, ...readSeen(), ...change }));
