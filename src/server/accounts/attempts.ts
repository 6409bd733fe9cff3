/** Limits on one e-mail address, registered or not, across all clients and instances. */
import { HOUR, MINUTE } from "#engine/shared/time.ts";
import type { Database } from "../database/database.ts";
import { refuse } from "../shared/requests.ts";
import { digestOf } from "./secrets.ts";

const LIMITS = {
  password: { most: 10, period: 15 * MINUTE },
  reset: { most: 3, period: HOUR },
};

/** Call it before checking the attempt, so that parallel attempts cannot get past the limit. */
export async function countAttempt(
  database: Database,
  purpose: keyof typeof LIMITS,
  email: string,
): Promise<void> {
  const { most, period } = LIMITS[purpose];
  const now = Date.now();
  const [, [{ count }]] = await database.batch([
    database.deleteFrom("attempts").where("expires_at", "<=", now),
    database
      .insertInto("attempts")
      .values({ address_hash: digestOf(email), purpose, count: 1, expires_at: now + period })
      .onConflict((conflict) => conflict.doUpdateSet((eb) => ({ count: eb("count", "+", 1) })))
      .returning("count"),
  ]);
  if (count > most)
    refuse(429, `At most ${most} attempts for one address in ${period / MINUTE} minutes.`);
}

export const forgetPasswordAttempts = (database: Database, email: string) =>
  database
    .deleteFrom("attempts")
    .where((eb) => eb.and({ address_hash: digestOf(email), purpose: "password" }))
    .execute();
