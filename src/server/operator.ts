import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Hono } from "hono";
import { readSite } from "#net/site.ts";

/** The operator's `site.json`, read at each request. Without one, the build's own is served. */
export const operatorRoutes = (dataDirectory: string) =>
  new Hono().get("/site.json", async (context, next) => {
    const path = join(dataDirectory, "site.json");
    const text = await readFile(path, "utf8").catch(() => undefined);
    if (text === undefined) return next();
    const site = readSite(text);
    if (!site) throw new Error(`${path} is not a JSON object.`);
    return context.json(site, 200, { "Cache-Control": "no-cache" });
  });
