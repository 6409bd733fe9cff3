import { Hono } from "hono";
import type { Database } from "./database.ts";
import { refuse } from "./requests.ts";

/** For a load balancer. It asks no upstream service, whose failure no restart would mend. */
export const healthRoutes = (database: Database) =>
  new Hono().get("/health", async (context) => {
    await database.execute("SELECT 1").catch(() => refuse(503, "The database does not answer."));
    context.header("Cache-Control", "no-store");
    return context.json({ status: "ok" });
  });
