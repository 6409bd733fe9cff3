/** A libSQL server on loopback: as much of its HTTP protocol (Hrana 2) as our client uses, over a file. */
import { randomUUID } from "node:crypto";
import Sqlite from "libsql";
import { serveSite } from "../serve-site.ts";

type Value = { type: string; value?: string | number };
type Statement = { sql?: string; sql_id?: number; args: Value[] };
type Condition = { type: "ok"; step: number } | { type: "not"; cond: Condition };
type StreamRequest =
  | { type: "execute"; stmt: Statement }
  | { type: "batch"; batch: { steps: { condition?: Condition; stmt: Statement }[] } }
  | { type: "store_sql"; sql_id: number; sql: string }
  | { type: "close" | "close_sql" };

function encode(value: unknown): Value {
  if (value === null) return { type: "null" };
  return { type: typeof value === "string" ? "text" : "integer", value: String(value) };
}

/** One client's connection, which lasts over several HTTP requests. */
function openStream(path: string) {
  const connection = new Sqlite(path);
  const stored = new Map<unknown, string>();

  function execute({ sql, sql_id, args }: Statement) {
    const text = sql ?? String(stored.get(sql_id));
    // A file accepts an unused or missing argument, and a server does not.
    if (text.split("?").length - 1 !== args.length) throw new Error(`Wrong arguments: ${text}`);
    const statement = connection.prepare(text);
    const values = args.map(({ value = null }) => value);
    const cols = statement.columns().map(({ name }) => ({ name }));
    if (cols.length === 0)
      return { cols, rows: [], affected_row_count: statement.run(values).changes };
    const rows = statement.raw().all(values) as unknown[][];
    return { cols, rows: rows.map((row) => row.map(encode)), affected_row_count: 0 };
  }

  return (request: StreamRequest) => {
    if (request.type === "execute") return execute(request.stmt);
    if (request.type === "store_sql") stored.set(request.sql_id, request.sql);
    if (request.type === "close") connection.close();
    if (request.type !== "batch") return undefined;
    const { steps } = request.batch;
    const [results, errors] = [Array(steps.length).fill(null), Array(steps.length).fill(null)];
    const holds = (condition: Condition): boolean =>
      condition.type === "ok" ? results[condition.step] !== null : !holds(condition.cond);
    for (const [step, { condition, stmt }] of steps.entries()) {
      try {
        if (!condition || holds(condition)) results[step] = execute(stmt);
      } catch (error) {
        errors[step] = { message: String(error) };
      }
    }
    return { step_results: results, step_errors: errors };
  };
}

export async function startLibsqlServer(path: string) {
  const token = randomUUID();
  const streams = new Map<string, ReturnType<typeof openStream>>();
  const site = await serveSite(async (http) => {
    if (http.headers.get("Authorization") !== `Bearer ${token}`)
      return new Response(null, { status: 401 });
    const body: { baton?: string; requests: StreamRequest[] } = await http.json();
    const baton = body.baton ?? randomUUID();
    const stream = streams.get(baton) ?? openStream(path);
    streams.set(baton, stream);
    const results = body.requests.map((request) => {
      try {
        return { type: "ok", response: { type: request.type, result: stream(request) } };
      } catch (error) {
        return { type: "error", error: { message: String(error) } };
      }
    });
    return Response.json({ baton, results });
  });
  return { stop: site.stop, variables: { DATABASE_URL: site.url, DATABASE_TOKEN: token } };
}
