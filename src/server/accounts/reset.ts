import { Hono, type MiddlewareHandler } from "hono";
import { HOUR } from "#engine/shared/time.ts";
import type { Config } from "../config.ts";
import type { Database } from "../database.ts";
import { readBody, refuse } from "../requests.ts";
import { countAttempt, forgetPasswordAttempts } from "./attempts.ts";
import { mailResetLink } from "./mail.ts";
import { AskResetBody, ResetBody } from "./schemas.ts";
import { digestOf, newToken, slowHashOf } from "./secrets.ts";

const OWNER = "(SELECT account_id FROM resets WHERE code_hash = :code AND expires_at > :now)";

export function resetRoutes(
  database: Database,
  { mail, passwordCost }: Config,
  limit: MiddlewareHandler,
) {
  async function sendLink(settings: NonNullable<Config["mail"]>, email: string): Promise<void> {
    const [code, now] = [newToken(), Date.now()];
    const [, { rowsAffected }] = await database.batch(
      [
        ["DELETE FROM resets WHERE expires_at <= ?", [now]],
        [
          "INSERT INTO resets SELECT ?, id, ? FROM accounts WHERE email = ?",
          [digestOf(code), now + HOUR, email],
        ],
      ],
      "write",
    );
    if (rowsAffected > 0) await mailResetLink(settings, email, code);
  }

  return new Hono()
    .post("/reset", limit, async (context) => {
      if (!mail) refuse(501, "This server cannot send e-mail.");
      const { user } = await readBody(context, AskResetBody);
      await countAttempt(database, "reset", user);
      // After the reply, so that neither its time nor a failure tells who is registered.
      setTimeout(() =>
        sendLink(mail, user).catch(({ message }) =>
          console.warn(`A reset link could not be sent: ${message}`),
        ),
      );
      return context.body(null, 202);
    })
    .put("/reset", limit, async (context) => {
      const { code, hash } = await readBody(context, ResetBody);
      const password = await slowHashOf(hash, passwordCost);
      const args = { code: digestOf(code), now: Date.now() };
      const [{ rows }] = await database.batch(
        [
          {
            sql: `UPDATE accounts SET password = :password WHERE id = ${OWNER} RETURNING email`,
            args: { ...args, password },
          },
          { sql: `DELETE FROM sessions WHERE account_id = ${OWNER}`, args },
          { sql: `DELETE FROM resets WHERE account_id = ${OWNER}`, args },
        ],
        "write",
      );
      if (rows.length === 0) refuse(410, "The link has been used or has expired.");
      await database.execute(forgetPasswordAttempts(String(rows[0].email)));
      return context.body(null, 204);
    });
}
