import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { HOUR, MINUTE, SECOND } from "#engine/shared/time.ts";
import type { Database } from "../database/database.ts";
import type { Feeds } from "../feeds/feeds.ts";
import { createDelivery } from "./delivery.ts";
import { planNights, planWatches, sweep } from "./planner.ts";
import type { Sender } from "./sender.ts";

/** The server's background work. All its state is in the database, so it may be killed at any point. */
export function startDispatcher(database: Database, sender: Sender, feed: Feeds["worldState"]) {
  const stopping = new AbortController();
  const { signal } = stopping;
  const stopped = once(signal, "abort").then(() => undefined);
  const delivery = createDelivery(database, sender);
  // A hanging upstream must not hold up a shutdown.
  const worldState = async () => {
    const copy = await Promise.race([feed(), stopped]);
    return copy?.ok ? copy.value.value.state : undefined;
  };

  async function every(pause: number, work: () => Promise<unknown>): Promise<void> {
    while (!signal.aborted) {
      await work().catch(console.error);
      await setTimeout(pause, undefined, { signal }).catch(() => {});
    }
  }

  const loops = [
    every(SECOND / 2, () => delivery.sendDue(signal)),
    every(MINUTE / 2, () => planNights(database, Date.now())),
    every(MINUTE / 2, () => planWatches(database, Date.now(), worldState)),
    every(HOUR, () => sweep(database, Date.now())),
  ];

  return {
    async stop(): Promise<void> {
      stopping.abort();
      await Promise.all(loops);
      await delivery.finish().catch(console.error);
    },
  };
}
