import { type Edits, inverseOf, KINDS, type PlayerData } from "#engine/sync/records.ts";
import { database } from "./database.ts";
import { withLocalSettings } from "./local-mirror.ts";
import { readPlayerData, writeEdits } from "./player-data.ts";

/** Plans and writes in one transaction, in a page. Resolves to the edits that undo it. */
export const editPlayerData = (plan: (data: PlayerData) => Edits): Promise<Edits> =>
  withLocalSettings(() =>
    database.transaction("rw", KINDS, async () => {
      const data = await readPlayerData();
      const edits = plan(data);
      await writeEdits(edits);
      return inverseOf(data, edits);
    }),
  );
