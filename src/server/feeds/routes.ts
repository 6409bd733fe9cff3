import { type Context, Hono } from "hono";
import { PLATFORMS } from "#engine/shared/platforms.ts";
import { SECOND } from "#engine/shared/time.ts";
import { PROBLEM_HEADER } from "#net/sources.ts";
import { refuse } from "../shared/requests.ts";
import type { Cached } from "./cached.ts";
import type { Feeds } from "./feeds.ts";
import type { Reply } from "./reply.ts";

async function answer(context: Context, feed: Cached<{ reply: Reply }>): Promise<Response> {
  const copy = await feed();
  if (!copy.ok) {
    context.header(PROBLEM_HEADER, copy.problem);
    refuse(502, `No upstream service has given a good reply yet: ${copy.problem}.`);
  }
  const { value, fetchedAt } = copy.value;
  return value.reply(context.req, Math.max(0, Math.floor((Date.now() - fetchedAt) / SECOND)));
}

export const feedRoutes = ({ worldState, arbitrations, prices }: Feeds) =>
  new Hono()
    .get("/time", (context) =>
      context.json({ now: Date.now() }, 200, { "Cache-Control": "no-store" }),
    )
    .get("/worldstate", (context) => answer(context, worldState))
    .get("/arbitrations", (context) => answer(context, arbitrations))
    .get("/riven", (context) =>
      answer(
        context,
        prices.get(context.req.query("platform")?.toLowerCase() ?? "pc") ??
          refuse(400, `platform must be one of ${PLATFORMS.join(", ")}.`),
      ),
    );
