import { Hono } from "hono";
import { announcementOf, TEST_ID } from "#engine/reminders/reminder.ts";
import { MINUTE } from "#engine/world/time.ts";
import type { Subscription } from "#net/push-api.ts";
import type { Config } from "../config.ts";
import type { Database } from "../database.ts";
import { rateLimit, readBody, refuse } from "../requests.ts";
import { isPushService } from "./endpoints.ts";
import { forgetSubscription, replaceSchedule, subscriptionIdOf } from "./schedules.ts";
import { ScheduleBody, TestBody } from "./schemas.ts";
import type { Sender } from "./sender.ts";

export function pushRoutes(database: Database, sender: Sender, config: Config) {
  const limit = rateLimit(config);
  function checkEndpoint({ endpoint }: Subscription): void {
    if (!isPushService(endpoint, config.pushOrigins))
      refuse(403, "The endpoint is not at a known push service.");
  }

  return new Hono()
    .get("/push", (context) => context.json({ publicKey: sender.publicKey }))
    .put("/push/schedule", limit, async (context) => {
      const schedule = await readBody(context, ScheduleBody);
      checkEndpoint(schedule.subscription);
      await database.batch(replaceSchedule(schedule, Date.now()), "write");
      return context.body(null, 204);
    })
    .post("/push/test", limit, async (context) => {
      const { subscription, ...wording } = await readBody(context, TestBody);
      checkEndpoint(subscription);
      const now = Date.now();
      const announcement = announcementOf(TEST_ID, wording, { key: String(now), at: now });
      const outcome = await sender.send({ subscription, announcement, deadline: now + MINUTE });
      if (outcome === "sent") return context.body(null, 204);
      if (outcome !== "gone") refuse(502, "The push service did not take the message.");
      await database.batch(forgetSubscription(subscriptionIdOf(subscription)), "write");
      return refuse(410, "The subscription has ended.");
    });
}
