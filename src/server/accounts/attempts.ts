/** Limits on one e-mail address, registered or not, across all clients and instances. */
import type { InStatement } from "@libsql/client";
import { HOUR, MINUTE } from "#engine/shared/time.ts";
import type { Database } from "../database.ts";
import { refuse } from "../requests.ts";
import { digestOf } from "./secrets.ts";

const LIMITS = {
  password: { most: 10, period: 15 * MINUTE },
  reset: { most: 3, period: HOUR },
};

/** Counted before the attempt is judged, so that many at once gain nothing. */
export async function countAttempt(
  database: Database,
  purpose: keyof typeof LIMITS,
  email: string,
): Promise<void> {
  const { most, period } = LIMITS[purpose];
  const now = Date.now();
  const [, { rows }] = await database.batch(
    [
      ["DELETE FROM attempts WHERE expires_at <= ?", [now]],
      [
        `INSERT INTO attempts VALUES (?, ?, 1, ?)
         ON CONFLICT DO UPDATE SET count = count + 1 RETURNING count`,
        [digestOf(email), purpose, now + period],
      ],
    ],
    "write",
  );
  if (Number(rows[0].count) > most)
    refuse(429, `At most ${most} attempts for one address in ${period / MINUTE} minutes.`);
}

export const forgetPasswordAttempts = (email: string): InStatement => ({
  sql: "DELETE FROM attempts WHERE address_hash = ? AND purpose = 'password'",
  args: [digestOf(email)],
});
