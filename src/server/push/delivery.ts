import { setImmediate } from "node:timers/promises";
import type { Database } from "../database/database.ts";
import { type Claim, claimDue, markDone } from "./queue.ts";
import { noteOutcomes } from "./schedules.ts";
import type { Outcome, Sender } from "./sender.ts";

const BATCH = 50;
/** Enough that a slow push service does not hold up the others. */
const MAX_UNDER_WAY = 250;

/** Sends what is due. A row is claimed only when it can be sent at once, so its lease does not run out first. */
export function createDelivery(database: Database, { send }: Pick<Sender, "send">) {
  const underWay = new Set<Promise<void>>();
  const done: [Claim, Outcome][] = [];

  async function deliver(claim: Claim): Promise<void> {
    const outcome = claim.deadline > Date.now() ? await send(claim) : "expired";
    if (outcome !== "later") done.push([claim, outcome]);
  }

  /** If the database fails, the results are kept for the next try. */
  async function record(): Promise<void> {
    if (done.length === 0) return;
    const marks = done.map(([claim]) => markDone(database, claim));
    const answers = done.map(([{ subscriptionId: id }, outcome]) => ({ id, outcome }));
    await database.batch([...noteOutcomes(database, answers, Date.now()), ...marks]);
    done.splice(0, marks.length);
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
