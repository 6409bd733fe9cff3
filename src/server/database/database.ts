/** Kysely over a libSQL client. The published dialects each bring an old client of their own. */
import type { Client, InValue, Transaction } from "@libsql/client";
import {
  type Compilable,
  type CompiledQuery,
  type DatabaseConnection,
  DummyDriver,
  type InsertObject,
  Kysely,
  type SelectQueryBuilder,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  sql,
} from "kysely";
import type { Tables } from "./tables.ts";

type RowsOf<Queries> = {
  [Index in keyof Queries]: Queries[Index] extends Compilable<infer Row> ? Row[] : never;
};

const statementOf = ({ sql, parameters }: CompiledQuery) => ({
  sql,
  args: parameters as InValue[],
});

function unsupported(): never {
  throw new Error("There are no streams or open transactions. Use `batch`.");
}

export class Database extends Kysely<Tables> {
  readonly #client: Pick<Client, "batch" | "close">;

  constructor(client: Client | Transaction) {
    const connection: DatabaseConnection = {
      async executeQuery<Row>(query: CompiledQuery) {
        const { rows, rowsAffected } = await client.execute(statementOf(query));
        return { rows: rows as Row[], numAffectedRows: BigInt(rowsAffected) };
      },
      streamQuery: unsupported,
    };
    const driver = { acquireConnection: async () => connection, beginTransaction: unsupported };
    super({
      dialect: {
        createDriver: () => Object.assign(new DummyDriver(), driver),
        createAdapter: () => new SqliteAdapter(),
        createQueryCompiler: () => new SqliteQueryCompiler(),
        createIntrospector: (database) => new SqliteIntrospector(database),
      },
    });
    this.#client = client;
  }

  /** Runs the queries in one transaction and one round trip, and returns the rows of each. */
  async batch<const Queries extends readonly Compilable[]>(queries: Queries) {
    const compiled = queries.map((query) => query.compile());
    const onlyReads = compiled.every(({ query }) => query.kind === "SelectQueryNode");
    const results = await this.#client.batch(
      compiled.map(statementOf),
      onlyReads ? "read" : "write",
    );
    return results.map(({ rows }) => rows) as RowsOf<Queries>;
  }

  /** Inserts `row` only if `source` finds a row. The values may refer to that row's columns. */
  insertIfFound<Table extends keyof Tables, Scope, From extends keyof Scope>(
    source: SelectQueryBuilder<Scope, From, object>,
    table: Table,
    row: InsertObject<Tables, Table>,
  ) {
    return this.insertInto(table)
      .columns(Object.keys(row) as (keyof Tables[Table] & string)[])
      .expression(
        source.select(Object.entries(row).map(([name, value]) => sql`${value}`.as(name))),
      );
  }

  close(): void {
    this.#client.close();
  }
}
