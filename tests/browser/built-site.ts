import { createApp } from "../../src/server/app.ts";

const app = createApp("dist");
const replies = new Map();

async function read(url) {
  const reply = await app.fetch(new Request(url));
  const body = new Uint8Array(await reply.arrayBuffer());
  return { body, status: reply.status, headers: Object.fromEntries(reply.headers) };
}

/** Our server's replies for `dist/`. Each is read once, and not compressed, which on loopback only costs time. */
export async function builtSite(request) {
  if (request.method !== "GET") return app.fetch(request);
  const { pathname } = new URL(request.url);
  if (!replies.has(pathname)) replies.set(pathname, read(request.url));
  const { body, status, headers } = await replies.get(pathname);
  return new Response(body, { status, headers: { ...headers } });
}
