import { randomUUID } from "node:crypto";
import { Hono } from "hono";
import * as v from "valibot";
import { EmailSchema } from "#engine/sync/credentials.ts";
import type { Database } from "../database/database.ts";
import type { Config } from "../shared/config.ts";
import { rateLimit, readBody, refuse } from "../shared/requests.ts";
import { countAttempt, forgetPasswordAttempts } from "./attempts.ts";
import { resetRoutes } from "./reset.ts";
import { HashSchema, isSecretOf, slowHashOf } from "./secrets.ts";
import { type Account, authenticate, startSession } from "./sessions.ts";

const LoginBody = v.object({ user: EmailSchema, hash: HashSchema });
const PasswordBody = v.object({ hash: HashSchema });
const NewPasswordBody = v.object({ hash: HashSchema, newHash: HashSchema });

export function accountRoutes(database: Database, config: Config) {
  const canRegister = config.REGISTRATION === "open";
  const limit = rateLimit(config.LOGINS_PER_MINUTE, config.TRUSTED_PROXIES);
  const endOtherSessions = ({ id, tokenHash }: { id: string; tokenHash: string }) =>
    database
      .deleteFrom("sessions")
      .where("account_id", "=", id)
      .where("token_hash", "<>", tokenHash);

  async function isPassword(email: string, stored: string | undefined, hash: string) {
    await countAttempt(database, "password", email);
    const isRight = await isSecretOf(stored, hash, config.PASSWORD_COST);
    if (isRight) await forgetPasswordAttempts(database, email);
    return isRight;
  }

  async function confirm({ email, password }: Account, hash: string) {
    if (!(await isPassword(email, password, hash))) refuse(403, "The password is wrong.");
  }

  return new Hono()
    .get("/accounts", (context) => context.json({ canRegister, canReset: Boolean(config.mail) }))
    .post("/register", limit, async (context) => {
      if (!canRegister) refuse(403, "Registration is closed.");
      const { user, hash } = await readBody(context, LoginBody);
      const password = await slowHashOf(hash, config.PASSWORD_COST);
      const account = await database
        .insertInto("accounts")
        .values({ id: randomUUID(), email: user, password, created_at: Date.now() })
        .onConflict((conflict) => conflict.doNothing())
        .returningAll()
        .executeTakeFirst();
      if (!account) refuse(409, "That address has an account already.");
      return startSession(context, database, account);
    })
    .post("/login", limit, async (context) => {
      const { user, hash } = await readBody(context, LoginBody);
      const [account] = await database
        .selectFrom("accounts")
        .selectAll()
        .where("email", "=", user)
        .execute();
      if (!(await isPassword(user, account?.password, hash)) || !account)
        refuse(401, "The address or the password is wrong.");
      return startSession(context, database, account);
    })
    .post("/logout", async (context) => {
      const { tokenHash } = await authenticate(context, database);
      await database.deleteFrom("sessions").where("token_hash", "=", tokenHash).execute();
      return context.body(null, 204);
    })
    .post("/logout/others", async (context) => {
      await endOtherSessions(await authenticate(context, database)).execute();
      return context.body(null, 204);
    })
    .put("/password", limit, async (context) => {
      const account = await authenticate(context, database);
      const { hash, newHash } = await readBody(context, NewPasswordBody);
      await confirm(account, hash);
      const password = await slowHashOf(newHash, config.PASSWORD_COST);
      await database.batch([
        database.updateTable("accounts").set({ password }).where("id", "=", account.id),
        database.deleteFrom("resets").where("account_id", "=", account.id),
        endOtherSessions(account),
      ]);
      return context.body(null, 204);
    })
    .delete("/account", limit, async (context) => {
      const account = await authenticate(context, database);
      await confirm(account, (await readBody(context, PasswordBody)).hash);
      await database.batch([
        database.deleteFrom("records").where("account_id", "=", account.id),
        database.deleteFrom("sessions").where("account_id", "=", account.id),
        database.deleteFrom("resets").where("account_id", "=", account.id),
        database.deleteFrom("accounts").where("id", "=", account.id),
      ]);
      return context.body(null, 204);
    })
    .route("/", resetRoutes(database, config, limit));
}
