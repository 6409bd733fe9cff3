import { Hono } from "hono";
import { MINUTE } from "#engine/shared/time.ts";
import { announcementOf, TEST_ID } from "#engine/world/reminders/reminder.ts";
import { REFUSAL_HEADER, type Subscription } from "#net/push-api.ts";
import type { Database } from "../database/database.ts";
import type { Config } from "../shared/config.ts";
import { rateLimit, readBody, refuse } from "../shared/requests.ts";
import { isPushService } from "./endpoints.ts";
import { noteOutcomes, replaceSchedule, subscriptionIdOf } from "./schedules.ts";
import { ScheduleBody, TestBody } from "./schemas.ts";
import type { Sender } from "./sender.ts";

const ENDED = "The push service has ended this subscription. Subscribe anew.";

export function pushRoutes(database: Database, sender: Sender, config: Config) {
  const limit = rateLimit(config.WRITES_PER_MINUTE, config.TRUSTED_PROXIES);
  function checkEndpoint({ endpoint }: Subscription): void {
    if (!isPushService(endpoint, config.PUSH_ORIGINS))
      refuse(403, "The endpoint is not at a known push service.");
  }

  return new Hono()
    .get("/push", (context) => context.json({ publicKey: sender.publicKey }))
    .put("/push/schedule", limit, async (context) => {
      const schedule = await readBody(context, ScheduleBody);
      checkEndpoint(schedule.subscription);
      const [refusal] = await database
        .selectFrom("push_refusals")
        .select("is_gone")
        .where("subscription_id", "=", subscriptionIdOf(schedule.subscription))
        .execute();
      if (refusal?.is_gone) refuse(410, ENDED);
      if (refusal) context.header(REFUSAL_HEADER, "true");
      await database.batch(replaceSchedule(database, schedule, Date.now()));
      return context.body(null, 204);
    })
    .post("/push/test", limit, async (context) => {
      const { subscription, ...wording } = await readBody(context, TestBody);
      checkEndpoint(subscription);
      const now = Date.now();
      const announcement = announcementOf(TEST_ID, wording, { key: String(now), at: now });
      const outcome = await sender.send({ subscription, announcement, deadline: now + MINUTE });
      const answer = { id: subscriptionIdOf(subscription), outcome };
      await database.batch(noteOutcomes(database, [answer], now));
      if (outcome === "gone") refuse(410, ENDED);
      if (outcome !== "sent") refuse(502, "The push service did not take the message.");
      return context.body(null, 204);
    });
}
