import { randomUUID } from "node:crypto";
import type { InStatement } from "@libsql/client";
import { Hono } from "hono";
import type { Config } from "../config.ts";
import type { Database } from "../database.ts";
import { rateLimit, readBody, refuse } from "../requests.ts";
import { countAttempt, forgetPasswordAttempts } from "./attempts.ts";
import { resetRoutes } from "./reset.ts";
import { LoginBody, NewPasswordBody, PasswordBody } from "./schemas.ts";
import { isSecretOf, slowHashOf } from "./secrets.ts";
import { accountOf, authenticate, startSession } from "./sessions.ts";

const endOtherSessions = ({ id, tokenHash }: { id: string; tokenHash: string }): InStatement => ({
  sql: "DELETE FROM sessions WHERE account_id = ? AND token_hash <> ?",
  args: [id, tokenHash],
});

export function accountRoutes(database: Database, config: Config) {
  const limit = rateLimit({ ...config, writesPerMinute: config.loginsPerMinute });

  async function isPassword(email: string, stored: string | undefined, hash: string) {
    await countAttempt(database, "password", email);
    const isRight = await isSecretOf(stored, hash, config.passwordCost);
    if (isRight) await database.execute(forgetPasswordAttempts(email));
    return isRight;
  }

  async function confirm({ email, password }: { email: string; password: string }, hash: string) {
    if (!(await isPassword(email, password, hash))) refuse(403, "The password is wrong.");
  }

  return new Hono()
    .get("/accounts", (context) =>
      context.json({ canRegister: config.canRegister, canReset: Boolean(config.mail) }),
    )
    .post("/register", limit, async (context) => {
      if (!config.canRegister) refuse(403, "Registration is closed.");
      const { user, hash } = await readBody(context, LoginBody);
      const { rows } = await database.execute(
        `INSERT INTO accounts (id, email, password, created_at) VALUES (?, ?, ?, ?)
         ON CONFLICT DO NOTHING RETURNING *`,
        [randomUUID(), user, await slowHashOf(hash, config.passwordCost), Date.now()],
      );
      if (rows.length === 0) refuse(409, "That address has an account already.");
      return startSession(context, database, accountOf(rows[0]));
    })
    .post("/login", limit, async (context) => {
      const { user, hash } = await readBody(context, LoginBody);
      const { rows } = await database.execute("SELECT * FROM accounts WHERE email = ?", [user]);
      const account = rows.map(accountOf).at(0);
      if (!(await isPassword(user, account?.password, hash)) || !account)
        refuse(401, "The address or the password is wrong.");
      return startSession(context, database, account);
    })
    .post("/logout", async (context) => {
      const { tokenHash } = await authenticate(context, database);
      await database.execute("DELETE FROM sessions WHERE token_hash = ?", [tokenHash]);
      return context.body(null, 204);
    })
    .post("/logout/others", async (context) => {
      await database.execute(endOtherSessions(await authenticate(context, database)));
      return context.body(null, 204);
    })
    .put("/password", limit, async (context) => {
      const account = await authenticate(context, database);
      const { hash, newHash } = await readBody(context, NewPasswordBody);
      await confirm(account, hash);
      await database.batch(
        [
          [
            "UPDATE accounts SET password = ? WHERE id = ?",
            [await slowHashOf(newHash, config.passwordCost), account.id],
          ],
          ["DELETE FROM resets WHERE account_id = ?", [account.id]],
          endOtherSessions(account),
        ],
        "write",
      );
      return context.body(null, 204);
    })
    .delete("/account", limit, async (context) => {
      const account = await authenticate(context, database);
      await confirm(account, (await readBody(context, PasswordBody)).hash);
      await database.batch(
        [
          "DELETE FROM records WHERE account_id = ?",
          "DELETE FROM sessions WHERE account_id = ?",
          "DELETE FROM resets WHERE account_id = ?",
          "DELETE FROM accounts WHERE id = ?",
        ].map((sql) => ({ sql, args: [account.id] })),
        "write",
      );
      return context.body(null, 204);
    })
    .route("/", resetRoutes(database, config, limit));
}
