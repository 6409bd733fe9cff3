import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { compress } from "hono/compress";
import { CONTENT_SECURITY_POLICY } from "./policy.ts";

/** Their names hold a hash of their content. */
const NEVER_CHANGES = /^\/(assets|data)\//;
/** A missing file must be a 404, or a cache would keep the app's page under its name. */
const IS_A_FILE = /^\/(assets|data|icons)\/|^\/[^/]+\.\w+$/;

/** Serves the built site in `root`, with the app's page for every route. */
export function siteRoutes(root: string): Hono {
  const page = serveStatic({ root, path: "index.html" });
  return new Hono()
    .use(compress())
    .use(async (context, next) => {
      await next();
      const isLasting = context.res.ok && NEVER_CHANGES.test(context.req.path);
      context.header(
        "Cache-Control",
        isLasting ? "public, max-age=31536000, immutable" : "no-cache",
      );
      context.header("Content-Security-Policy", CONTENT_SECURITY_POLICY);
      context.header("X-Content-Type-Options", "nosniff");
    })
    .get("*", serveStatic({ root }))
    .get("*", async (context, next) =>
      IS_A_FILE.test(context.req.path) ? context.notFound() : page(context, next),
    );
}
