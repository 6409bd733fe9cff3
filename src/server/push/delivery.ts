import { setImmediate } from "node:timers/promises";
import type { Compilable } from "kysely";
import type { Database } from "../database/database.ts";
import { type Claim, claimDue, markDone } from "./queue.ts";
import { noteOutcome } from "./schedules.ts";
import type { Sender } from "./sender.ts";

const BATCH = 50;
/** Enough that a slow push service does not hold up the others. */
const MAX_UNDER_WAY = 250;

/** Sends what is due. A row is claimed only when it can be sent at once, so its lease does not run out first. */
export function createDelivery(database: Database, { send }: Pick<Sender, "send">) {
  const underWay = new Set<Promise<void>>();
  const results: Compilable[] = [];

  async function deliver(claim: Claim): Promise<void> {
    if (claim.deadline > Date.now()) {
      const outcome = await send(claim);
      if (outcome === "later") return;
      results.push(...noteOutcome(database, claim.subscriptionId, outcome, Date.now()));
    }
    results.push(markDone(database, claim));
  }

  /** Results that the database does not take are kept for the next try. */
  async function record(): Promise<void> {
    const count = results.length;
    if (count > 0) await database.batch(results.slice(0, count));
    results.splice(0, count);
  }

  return {
    async sendDue(signal?: AbortSignal): Promise<void> {
      for (let claimed = BATCH; claimed === BATCH && !signal?.aborted; await setImmediate()) {
        while (underWay.size > MAX_UNDER_WAY - BATCH) await Promise.race(underWay);
        await record();
        const claims = await claimDue(database, Date.now(), BATCH);
        for (const claim of claims) {
          const sending = deliver(claim)
            .catch(console.error)
            .finally(() => underWay.delete(sending));
          underWay.add(sending);
        }
        claimed = claims.length;
      }
    },
    async finish(): Promise<void> {
      await Promise.all(underWay);
      await record();
    },
  };
}
