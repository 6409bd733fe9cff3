import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import type { HonoRequest } from "hono";
import Negotiator from "negotiator";

/** Gzips and hashes the text once, and returns a function that answers each request with it. */
export function prepareReply(text: string, type: string) {
  const plain = Buffer.from(text);
  const zipped = gzipSync(plain);
  const tag = `W/"${createHash("sha256").update(plain).digest("base64url").slice(0, 22)}"`;

  return (request: HonoRequest, ageSeconds: number): Response => {
    const headers = {
      "Content-Type": `${type}; charset=utf-8`,
      "X-Content-Type-Options": "nosniff",
      "Cache-Control": "no-cache",
      Vary: "Accept-Encoding",
      ETag: tag,
      Age: String(ageSeconds),
    };
    if (request.header("If-None-Match")?.includes(tag))
      return new Response(null, { status: 304, headers });
    const accepted = { "accept-encoding": request.header("Accept-Encoding") };
    return new Negotiator({ headers: accepted }).encoding(["gzip", "identity"]) === "gzip"
      ? new Response(zipped, { headers: { ...headers, "Content-Encoding": "gzip" } })
      : new Response(plain, { headers });
  };
}

export type Reply = ReturnType<typeof prepareReply>;
