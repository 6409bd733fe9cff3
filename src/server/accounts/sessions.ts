import type { Row } from "@libsql/client";
import type { Context } from "hono";
import { DAY } from "#engine/shared/time.ts";
import type { Session } from "#engine/sync/credentials.ts";
import type { Database } from "../database.ts";
import { refuse } from "../requests.ts";
import { digestOf, newToken } from "./secrets.ts";

/** From its last use. */
const LIFETIME = 60 * DAY;

export interface Account {
  id: string;
  email: string;
  password: string;
}

export const accountOf = ({ id, email, password }: Row): Account => ({
  id: String(id),
  email: String(email),
  password: String(password),
});

/** Answers as Riven Mirror's server did: the session is in the `Authorization` header. */
export async function startSession(context: Context, database: Database, account: Account) {
  const [token, now] = [newToken(), Date.now()];
  await database.batch(
    [
      ["DELETE FROM sessions WHERE expires_at <= ?", [now]],
      // The password may have changed while it was being checked.
      [
        "INSERT INTO sessions SELECT ?, id, ? FROM accounts WHERE id = ? AND password = ?",
        [digestOf(token), now + LIFETIME, account.id, account.password],
      ],
    ],
    "write",
  );
  const session: Session = { format: 1, accountId: account.id, user: account.email, token };
  context.header("Authorization", Buffer.from(JSON.stringify(session)).toString("base64"));
  context.header("Cache-Control", "no-store");
  return context.json({ code: 200 });
}

/** The only way by which a route learns whose data it handles: no request names an account. */
export async function authenticate(context: Context, database: Database) {
  const token = /^Bearer (\S+)$/i.exec(context.req.header("Authorization") ?? "")?.[1];
  const [tokenHash, now] = [digestOf(token ?? ""), Date.now()];
  const { rows } = await database.execute(
    `SELECT id, email, password, expires_at FROM sessions JOIN accounts ON id = account_id
     WHERE token_hash = ? AND expires_at > ?`,
    [tokenHash, now],
  );
  if (rows.length === 0) refuse(401, "The session has ended. Log in again.");
  if (Number(rows[0].expires_at) < now + LIFETIME - DAY)
    await database.execute("UPDATE sessions SET expires_at = ? WHERE token_hash = ?", [
      now + LIFETIME,
      tokenHash,
    ]);
  return { ...accountOf(rows[0]), tokenHash };
}
