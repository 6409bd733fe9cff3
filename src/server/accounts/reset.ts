import { Hono, type MiddlewareHandler } from "hono";
import * as v from "valibot";
import { HOUR } from "#engine/shared/time.ts";
import { EmailSchema } from "#engine/sync/credentials.ts";
import type { Database } from "../database/database.ts";
import type { Config } from "../shared/config.ts";
import { readBody, refuse } from "../shared/requests.ts";
import { countAttempt, forgetPasswordAttempts } from "./attempts.ts";
import { mailResetLink } from "./mail.ts";
import { digestOf, HashSchema, newToken, slowHashOf } from "./secrets.ts";

const ResetBody = v.object({ code: v.pipe(v.string(), v.maxLength(100)), hash: HashSchema });

export function resetRoutes(database: Database, config: Config, limit: MiddlewareHandler) {
  async function sendLink(settings: NonNullable<Config["mail"]>, email: string): Promise<void> {
    const [code, now] = [newToken(), Date.now()];
    const account = database.selectFrom("accounts").select("id").where("email", "=", email);
    if (!(await account.executeTakeFirst())) return;
    const reset = { code_hash: digestOf(code), account_id: account, expires_at: now + HOUR };
    await database.batch([
      database.deleteFrom("resets").where("expires_at", "<=", now),
      database.insertInto("resets").values(reset),
    ]);
    await mailResetLink(settings, email, code);
  }

  return new Hono()
    .post("/reset", limit, async (context) => {
      const { mail } = config;
      if (!mail) refuse(501, "This server cannot send e-mail.");
      const { user } = await readBody(context, v.object({ user: EmailSchema }));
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
