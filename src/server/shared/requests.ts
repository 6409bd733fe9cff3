/** Reading, rate-limiting and refusing requests. */
import { getConnInfo } from "@hono/node-server/conninfo";
import type { Context, MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import * as v from "valibot";
import { parseJson } from "#engine/shared/json.ts";
import { SECOND } from "#engine/shared/time.ts";

/** Ends the request with `{ error: message }`. */
export function refuse(status: ContentfulStatusCode, message: string): never {
  throw new HTTPException(status, { message });
}

export async function readBody<Body>(
  context: Context,
  schema: v.GenericSchema<unknown, Body>,
): Promise<Body> {
  // Blocks other origins: their pages need a CORS preflight for this type, and we grant none.
  if (!context.req.header("Content-Type")?.toLowerCase().startsWith("application/json"))
    refuse(415, "Send application/json.");
  const json = parseJson(await context.req.text());
  if (json === undefined) refuse(400, "The body is not JSON.");
  const body = v.safeParse(schema, json, { abortEarly: true });
  if (body.success) return body.output;
  const [issue] = body.issues;
  return refuse(400, [v.getDotPath(issue), issue.message].filter(Boolean).join(": "));
}

/** Each proxy appends the address that it saw; what comes before those is the client's own claim. */
function clientOf(context: Context, proxies: number): string {
  const forwarded = context.req.header("X-Forwarded-For")?.split(",") ?? [];
  const hops = [...forwarded, getConnInfo(context).remote.address ?? ""];
  return hops[Math.max(0, hops.length - 1 - proxies)].trim();
}

/** Counts each client's requests to this instance, a minute at a time. */
export function rateLimit(perMinute: number, trustedProxies: number): MiddlewareHandler {
  const limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  return async (context, next) => {
    await limiter.consume(clientOf(context, trustedProxies)).catch((limit: RateLimiterRes) => {
      context.header("Retry-After", String(Math.ceil(limit.msBeforeNext / SECOND)));
      refuse(429, `At most ${perMinute} such requests a minute.`);
    });
    return next();
  };
}
