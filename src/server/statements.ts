import type { InArgs, InStatement } from "@libsql/client";

export type Statement = InStatement | [sql: string, args?: InArgs];

/** A libSQL server rejects an unused or missing argument and a file does not, so both are held to it here. */
export function checked(statement: Statement): InStatement {
  const [sql, args = []] =
    typeof statement === "string"
      ? [statement]
      : Array.isArray(statement)
        ? statement
        : [statement.sql, statement.args];
  const marks = sql.replace(/'[^']*'|--.*/g, "").match(/\?\d*|[:@$]\w+/g) ?? [];
  const used = new Set(
    marks.map((mark, place) =>
      mark[0] === "?" ? String(mark === "?" ? place : Number(mark.slice(1)) - 1) : mark.slice(1),
    ),
  );
  const given = Object.keys(args);
  if (given.length !== used.size || !given.every((name) => used.has(name)))
    throw new Error(`The arguments (${given}) are not the ones used (${[...used]}) in: ${sql}`);
  return { sql, args };
}
