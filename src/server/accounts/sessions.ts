import type { Context } from "hono";
import { DAY } from "#engine/shared/time.ts";
import type { Session } from "#engine/sync/credentials.ts";
import type { Database } from "../database/database.ts";
import type { Tables } from "../database/tables.ts";
import { refuse } from "../shared/requests.ts";
import { digestOf, newToken } from "./secrets.ts";

/** A session ends this long after its last use. */
const LIFETIME = 60 * DAY;

export type Account = Pick<Tables["accounts"], "id" | "email" | "password">;

/** Answers as Riven Mirror's server did: the session is in the `Authorization` header. */
export async function startSession(context: Context, database: Database, account: Account) {
  const [token, now] = [newToken(), Date.now()];
  // The password may have changed while it was being checked.
  const { id, password } = account;
  const unchanged = database.selectFrom("accounts").where((eb) => eb.and({ id, password }));
  const row = { token_hash: digestOf(token), account_id: id, expires_at: now + LIFETIME };
  await database.batch([
    database.deleteFrom("sessions").where("expires_at", "<=", now),
    database.insertIfFound(unchanged, "sessions", row),
  ]);
  const session: Session = { format: 1, accountId: id, user: account.email, token };
  context.header("Authorization", Buffer.from(JSON.stringify(session)).toString("base64"));
  context.header("Cache-Control", "no-store");
  return context.json({ code: 200 });
}

/** Routes learn whose data they handle only from here, never from a field of the request. */
export async function authenticate(context: Context, database: Database) {
  const token = /^Bearer (\S+)$/i.exec(context.req.header("Authorization") ?? "")?.[1];
  const [tokenHash, now] = [digestOf(token ?? ""), Date.now()];
  const [account] = await database
    .selectFrom("sessions")
    .innerJoin("accounts", "id", "account_id")
    .select(["id", "email", "password", "expires_at"])
    .where("token_hash", "=", tokenHash)
    .where("expires_at", ">", now)
    .execute();
  if (!account) refuse(401, "The session has ended. Log in again.");
  if (account.expires_at < now + LIFETIME - DAY)
    await database
      .updateTable("sessions")
      .set({ expires_at: now + LIFETIME })
      .where("token_hash", "=", tokenHash)
      .execute();
  return { ...account, tokenHash };
}
