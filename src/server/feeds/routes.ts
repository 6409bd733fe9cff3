import { type Context, Hono } from "hono";
import { PLATFORMS } from "#engine/platforms.ts";
import { SECOND } from "#engine/world/time.ts";
import { refuse } from "../requests.ts";
import type { Cached } from "./cached.ts";
import type { Feeds } from "./feeds.ts";
import type { Reply } from "./reply.ts";

async function answer({ req }: Context, feed: Cached<{ reply: Reply }>): Promise<Response> {
  const copy = (await feed()) ?? refuse(502, "The upstream service has not answered yet.");
  return copy.value.reply(req, Math.max(0, Math.floor((Date.now() - copy.fetchedAt) / SECOND)));
}

export const feedRoutes = ({ worldState, arbitrations, prices }: Feeds) =>
  new Hono()
    .get("/worldstate", (context) => answer(context, worldState))
    .get("/arbitrations", (context) => answer(context, arbitrations))
    .get("/riven", (context) =>
      answer(
        context,
        prices.get(context.req.query("platform")?.toLowerCase() ?? "pc") ??
          refuse(400, `platform must be one of ${PLATFORMS.join(", ")}.`),
      ),
    );
