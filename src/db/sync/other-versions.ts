import type { OtherVersion } from "#engine/sync/keep-both.ts";
import { splitKey, textOf } from "#engine/sync/records.ts";
import { database } from "../database.ts";

const versions = database.table<OtherVersion, string>("otherVersions");

/** `present` is the text of the version in use. */
export async function listOtherVersions(): Promise<(OtherVersion & { present?: string })[]> {
  return Promise.all(
    (await versions.toCollection().sortBy("key")).map(async (version) => {
      const [kind, id] = splitKey(version.key);
      const record = await database.table(kind).get(id);
      return { ...version, present: record && textOf(record) };
    }),
  );
}
