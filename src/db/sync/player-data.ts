/** All the player's tables as one. Caches and what belongs to the device are not among them. */
import { groupBy } from "#engine/shared/lists.ts";
import {
  type Edits,
  KINDS,
  type Kind,
  keyOf,
  type PlayerData,
  splitKey,
  textOf,
} from "#engine/sync/records.ts";
import { database } from "../database.ts";

export const keyOfRecord = (kind: Kind, record: unknown) =>
  keyOf(kind, Object(record)[String(database.table(kind).schema.primKey.keyPath)]);

export const readPlayerData = (kinds: readonly Kind[] = KINDS): Promise<PlayerData> =>
  database.transaction("r", kinds, async () => {
    const tables = await Promise.all(kinds.map((kind) => database.table(kind).toArray()));
    return new Map(
      kinds.flatMap((kind, index) =>
        tables[index].map((record) => [keyOfRecord(kind, record), textOf(record)] as const),
      ),
    );
  });

/** All that the player's builds are opened from, so that a live query follows any change to it. */
export const readArsenalData = () =>
  readPlayerData([
    "items",
    "loadouts",
    "lastBuilds",
    "polarities",
    "inventory",
    "abilityOverrides",
    "preferences",
  ]);

export async function hasAnyOf(kinds: readonly Kind[]): Promise<boolean> {
  const counts = await Promise.all(kinds.map((kind) => database.table(kind).count()));
  return counts.some((count) => count > 0);
}

/** Whether the player has made anything on this device. Settings alone do not count. */
export const hasWork = () =>
  hasAnyOf(KINDS.filter((kind) => kind !== "settings" && kind !== "preferences"));

const byTable = <Item>(items: readonly Item[], keyIn: (item: Item) => string) =>
  groupBy(items, (item) => splitKey(keyIn(item))[0]).map(
    (group) => [database.table(splitKey(keyIn(group[0]))[0]), group] as const,
  );

/** Only the records under these keys. Call it in a transaction. */
export async function readRecords(keys: readonly string[]): Promise<Map<string, string>> {
  const data = new Map<string, string>();
  for (const [table, group] of byTable(keys, (key) => key)) {
    const records = await table.bulkGet(group.map((key) => splitKey(key)[1]));
    for (const [index, record] of records.entries())
      if (record) data.set(group[index], textOf(record));
  }
  return data;
}

/** Call it in a transaction. */
export async function writeEdits(edits: Edits): Promise<void> {
  for (const [table, group] of byTable([...edits], ([key]) => key)) {
    const deleted = group.filter(([, text]) => text === null).map(([key]) => splitKey(key)[1]);
    await table.bulkDelete(deleted);
    await table.bulkPut(group.flatMap(([, text]) => (text === null ? [] : [JSON.parse(text)])));
  }
}
