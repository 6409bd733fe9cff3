import { Hono } from "hono";
import type { Database } from "./database/database.ts";
import { refuse } from "./shared/requests.ts";

/** For a load balancer. It leaves out upstream services, since a restart would not fix those. */
export const healthRoutes = (database: Database) =>
  new Hono().get("/health", async (context) => {
    const probe = database.selectNoFrom(({ lit }) => lit(1).as("one"));
    await probe.execute().catch(() => refuse(503, "The database does not answer."));
    return context.json({ status: "ok" }, 200, { "Cache-Control": "no-store" });
  });
