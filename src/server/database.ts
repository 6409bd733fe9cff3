import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { createClient, type InArgs, type ResultSet, type TransactionMode } from "@libsql/client";
import type { Config } from "./config.ts";
import { MIGRATIONS } from "./migrations.ts";
import { checked, type Statement } from "./statements.ts";

/** A file or a libSQL server. Write with `batch`, which is one transaction and one round trip. */
export interface Database {
  execute(statement: Statement, args?: InArgs): Promise<ResultSet>;
  batch(statements: readonly Statement[], mode: TransactionMode): Promise<ResultSet[]>;
  close(): void;
}

/** How long to wait while another instance writes to the same file. */
const BUSY_MILLISECONDS = 5000;

async function versionOf(database: Database): Promise<number> {
  const { rows } = await database.execute("SELECT coalesce(max(version), 0) FROM migrations");
  return Number(rows[0][0]);
}

export async function migrate(database: Database, migrations = MIGRATIONS): Promise<void> {
  await database.execute("CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY)");
  const found = await versionOf(database);
  if (found > migrations.length)
    throw new Error(`its version is ${found}, and this server knows only ${migrations.length}`);
  for (let version = found + 1; version <= migrations.length; version++) {
    const record = { sql: "INSERT INTO migrations VALUES (?)", args: [version] };
    try {
      await database.batch([record, ...migrations[version - 1]], "write");
    } catch (error) {
      // Another instance that started at the same moment may have done it.
      if ((await versionOf(database)) < version) throw error;
    }
  }
}

export async function openDatabase({
  databaseUrl: url,
  databaseToken: authToken,
}: Pick<Config, "databaseUrl" | "databaseToken">): Promise<Database> {
  const path = /^file:(?:\/\/)?([^?]+)/.exec(url)?.[1];
  // It holds the private push key.
  if (path) mkdirSync(dirname(decodeURIComponent(path)), { recursive: true, mode: 0o700 });
  const client = createClient({ url, authToken, timeout: BUSY_MILLISECONDS });
  const database: Database = {
    execute: async (statement, args) =>
      client.execute(checked(typeof statement === "string" ? [statement, args] : statement)),
    batch: async (statements, mode) => client.batch(statements.map(checked), mode),
    close: () => client.close(),
  };
  try {
    if (path) await database.execute("PRAGMA journal_mode = WAL");
    await migrate(database);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Made on first start. Instances that start together all end up with the first one's. */
export async function lastingSecret<Secret>(
  database: Database,
  name: string,
  create: () => Secret,
): Promise<Secret> {
  const [, { rows }] = await database.batch(
    [
      ["INSERT OR IGNORE INTO secrets VALUES (?, ?)", [name, JSON.stringify(create())]],
      ["SELECT value FROM secrets WHERE name = ?", [name]],
    ],
    "write",
  );
  return JSON.parse(String(rows[0].value));
}
