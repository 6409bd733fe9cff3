/** All the player's tables as one. Caches and what belongs to the device are not among them. */
import { groupBy } from "#engine/lists.ts";
import {
  type Edits,
  KINDS,
  type Kind,
  type PlayerData,
  splitKey,
  textOf,
} from "#engine/sync/records.ts";
import { database } from "./database.ts";
import { keyOfRecord } from "./record-schemas.ts";

export const readPlayerData = (kinds: readonly Kind[] = KINDS): Promise<PlayerData> =>
  database.transaction("r", kinds, async () => {
    const tables = await Promise.all(kinds.map((kind) => database.table(kind).toArray()));
    return new Map(
      kinds.flatMap((kind, index) =>
        tables[index].map((record) => [keyOfRecord(kind, record), textOf(record)] as const),
      ),
    );
  });

/** Call it in a transaction. */
export async function writeEdits(edits: Edits): Promise<void> {
  for (const group of groupBy([...edits], ([key]) => splitKey(key)[0])) {
    const table = database.table(splitKey(group[0][0])[0]);
    const deleted = group.filter(([, text]) => text === null).map(([key]) => splitKey(key)[1]);
    await table.bulkDelete(deleted);
    await table.bulkPut(group.flatMap(([, text]) => (text === null ? [] : [JSON.parse(text)])));
  }
}
