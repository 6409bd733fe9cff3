import { Hono, type MiddlewareHandler } from "hono";
import { sql } from "kysely";
import { HOUR } from "#engine/shared/time.ts";
import type { Database } from "../database/database.ts";
import type { Config } from "../shared/config.ts";
import { readBody, refuse } from "../shared/requests.ts";
import { countAttempt, forgetPasswordAttempts } from "./attempts.ts";
import { mailResetLink } from "./mail.ts";
import { AskResetBody, ResetBody } from "./schemas.ts";
import { digestOf, newToken, slowHashOf } from "./secrets.ts";

export function resetRoutes(database: Database, config: Config, limit: MiddlewareHandler) {
  const { mail } = config;

  async function sendLink(settings: NonNullable<Config["mail"]>, email: string): Promise<void> {
    const [code, now] = [newToken(), Date.now()];
    const account = database.selectFrom("accounts").where("email", "=", email);
    const reset = {
      code_hash: digestOf(code),
      account_id: sql.ref<string>("id"),
      expires_at: now + HOUR,
    };
    const [, added] = await database.batch([
      database.deleteFrom("resets").where("expires_at", "<=", now),
      database.insertIfFound(account, "resets", reset).returning("account_id"),
    ]);
    if (added.length > 0) await mailResetLink(settings, email, code);
  }

  return new Hono()
    .post("/reset", limit, async (context) => {
      if (!mail) refuse(501, "This server cannot send e-mail.");
      const { user } = await readBody(context, AskResetBody);
      await countAttempt(database, "reset", user);
      // After the reply, so that neither its timing nor a failure reveals who is registered.
      setTimeout(() =>
        sendLink(mail, user).catch(({ message }) =>
          console.warn(`A reset link could not be sent: ${message}`),
        ),
      );
      return context.body(null, 202);
    })
    .put("/reset", limit, async (context) => {
      const { code, hash } = await readBody(context, ResetBody);
      const password = await slowHashOf(hash, config.PASSWORD_COST);
      const owner = database
        .selectFrom("resets")
        .select("account_id")
        .where("code_hash", "=", digestOf(code))
        .where("expires_at", ">", Date.now());
      const [[account]] = await database.batch([
        database
          .updateTable("accounts")
          .set({ password })
          .where("id", "=", owner)
          .returning("email"),
        database.deleteFrom("sessions").where("account_id", "=", owner),
        database.deleteFrom("resets").where("account_id", "=", owner),
      ]);
      if (!account) refuse(410, "The link has been used or has expired.");
      await forgetPasswordAttempts(database, account.email);
      return context.body(null, 204);
    });
}
