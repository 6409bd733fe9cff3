import { Dexie, type EntityTable } from "dexie";
import type { OwnPolarities } from "#engine/model/slots/forma.ts";
import { upgradeLocalSettings } from "./local-settings-upgrade.ts";

/** A build is stored as its link, which stays readable when the catalogue changes. */
export interface StoredBuild {
  /** A weapon's id; for a frame or a companion, its route and id, such as `warframe/Rhino`. */
  weaponId: string;
  /** Its link's path, without a leading `weapon/`. */
  address: string;
  updatedAt: number;
  /** Set by an import from the game, to tell later whether the player has changed it. */
  imported?: string;
}

export interface SavedBuild extends StoredBuild {
  /** Random, so that builds from two devices never collide. */
  id: string;
  name: string;
}

export type StoredPolarities = OwnPolarities & { weaponId: string };

/** The last good copy of a file under /data. */
export interface StoredFile {
  name: string;
  path: string;
  bytes: Uint8Array;
}

// On localhost Dexie would otherwise record a stack trace for every query.
Dexie.debug = import.meta.env?.DEV ?? false;

export const database = new Dexie("voidsmith") as Dexie & {
  savedBuilds: EntityTable<SavedBuild, "id">;
  lastBuilds: EntityTable<StoredBuild, "weaponId">;
  polarities: EntityTable<StoredPolarities, "weaponId">;
  files: EntityTable<StoredFile, "name">;
};

// Every `updatedAt` is in milliseconds since 1970.
// A released version never changes: add the next one, with an upgrade if the records change.
database.version(1).stores({
  savedBuilds: "id, weaponId, updatedAt",
  lastBuilds: "weaponId, updatedAt",
  polarities: "weaponId",
  files: "name, path",
});

// The file that uses a table declares its records. To back up and sync a table,
// see engine/sync/README.md.
database.version(2).stores({
  inventory: "id",
  rivens: "id, updatedAt",
  rivenHistory: "id, updatedAt",
  rivenPrices: "id",
  sharedImages: "id",
  simulator: "id",
  abilityOverrides: "id",
  reminders: "id",
  announced: "id, reminderId, at",
  feeds: "id",
  songs: "id, updatedAt",
  schemes: "id, updatedAt",
  preferences: "id",
  settings: "id",
  otherVersions: "id",
  account: "id",
  ledger: "key",
});

database.version(3).stores({ answers: "id" });

database.version(4).stores({
  items: "id",
  loadouts: "id",
  suggestions: "id",
  rankings: "id, updatedAt",
  appraisals: "id",
});

database.version(5).stores({ ticks: "id", tasks: "id" });

// Every query waits for this. On a full disk it is tried again at the next start, and reading goes on.
database.on("ready", (opened) => upgradeLocalSettings(opened).catch(() => {}), true);
