/** What every route module needs to take a request or turn it down. */
import { getConnInfo } from "@hono/node-server/conninfo";
import type { Context, MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import * as v from "valibot";
import { parseJson } from "#engine/shared/json.ts";
import { MINUTE, SECOND } from "#engine/shared/time.ts";
import type { Config } from "./config.ts";

/** Ends the request with `{ error: message }`. */
export function refuse(status: ContentfulStatusCode, message: string): never {
  throw new HTTPException(status, { message });
}

const explain = ([issue]: [v.BaseIssue<unknown>, ...unknown[]]) =>
  [v.getDotPath(issue), issue.message].filter(Boolean).join(": ");

export async function readBody<Body>(
  context: Context,
  schema: v.GenericSchema<unknown, Body>,
): Promise<Body> {
  // A page of another origin cannot send this type without asking first, and is never allowed to.
  if (!context.req.header("Content-Type")?.toLowerCase().startsWith("application/json"))
    refuse(415, "Send application/json.");
  const json = parseJson(await context.req.text());
  if (json === undefined) refuse(400, "The body is not JSON.");
  const body = v.safeParse(schema, json, { abortEarly: true });
  return body.success ? body.output : refuse(400, explain(body.issues));
}

/** Each proxy appends the address that it saw; what comes before those is the client's own claim. */
function clientOf(context: Context, proxies: number): string {
  const forwarded = context.req.header("X-Forwarded-For")?.split(",") ?? [];
  const hops = [...forwarded, getConnInfo(context).remote.address ?? ""];
  return hops[Math.max(0, hops.length - 1 - proxies)].trim();
}

/** Counts each client's requests to this instance, a minute at a time. */
export function rateLimit({
  writesPerMinute,
  trustedProxies,
}: Pick<Config, "writesPerMinute" | "trustedProxies">): MiddlewareHandler {
  const counts = new Map<string, number>();
  let resetAt = 0;
  return (context, next) => {
    const now = Date.now();
    if (now >= resetAt) {
      counts.clear();
      resetAt = now + MINUTE;
    }
    const client = clientOf(context, trustedProxies);
    const count = (counts.get(client) ?? 0) + 1;
    counts.set(client, count);
    if (count <= writesPerMinute) return next();
    context.header("Retry-After", String(Math.ceil((resetAt - now) / SECOND)));
    return refuse(429, `At most ${writesPerMinute} such requests a minute.`);
  };
}
