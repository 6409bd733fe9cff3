import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { type Client, createClient } from "@libsql/client";
import { Migrator } from "kysely";
import { Database } from "./database.ts";
import { MIGRATIONS, type Migration } from "./migrations.ts";

/** How long to wait while another instance writes to the same file. */
const BUSY_MILLISECONDS = 5000;

/** How many migrations a table lists. A new database has no such table. */
async function versionIn(database: Database, table: "kysely_migration" | "migrations") {
  try {
    return (await database.selectFrom(table).selectAll().execute()).length;
  } catch (error) {
    if (String(error).includes("no such table")) return 0;
    throw error;
  }
}

async function migrate(client: Client, migrations: readonly Migration[]): Promise<void> {
  const version = await versionIn(new Database(client), "kysely_migration");
  if (version > migrations.length)
    throw new Error(`its version is ${version}, and this server knows only ${migrations.length}`);
  if (version === migrations.length) return;

  // One transaction: a failure changes nothing, and instances that start together take turns.
  const transaction = await client.transaction("write");
  try {
    const db = new Database(transaction);
    // Servers up to 1.19 listed their migrations in a table of their own. Those are not run again.
    const oldVersion = await versionIn(db, "migrations");
    await db.schema.dropTable("migrations").ifExists().execute();
    const steps = migrations.map((queriesOf, index) => [
      String(index + 1).padStart(4, "0"),
      { up: async () => index < oldVersion || db.batch(queriesOf(db)) },
    ]);
    const provider = { getMigrations: async () => Object.fromEntries(steps) };
    const { error } = await new Migrator({ db, provider }).migrateToLatest();
    if (error) throw error;
    await transaction.commit();
  } finally {
    transaction.close();
  }
}

/** Opens a file or a libSQL server, and brings it up to date. */
export async function openDatabase(
  url: string,
  authToken?: string,
  migrations = MIGRATIONS,
): Promise<Database> {
  const path = /^file:(?:\/\/)?([^?]+)/.exec(url)?.[1];
  // Private, because it holds the push key.
  if (path) mkdirSync(dirname(decodeURIComponent(path)), { recursive: true, mode: 0o700 });
  const client = createClient({ url, authToken, timeout: BUSY_MILLISECONDS });
  try {
    if (path)
      await client.execute("PRAGMA journal_mode = WAL").catch((error) => {
        // Another instance is switching the new file at this moment. The mode is stored in it.
        if (error.code !== "SQLITE_BUSY") throw error;
      });
    await migrate(client, migrations);
    return new Database(client);
  } catch (error) {
    client.close();
    throw error;
  }
}
