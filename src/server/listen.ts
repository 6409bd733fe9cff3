import type { Server } from "node:http";
import { serve } from "@hono/node-server";

export interface Listener {
  /** With no slash at the end. */
  url: string;
  /** Takes no new connections, and drops those that are still busy after `graceMilliseconds`. */
  stop(graceMilliseconds?: number): Promise<void>;
}

export type Handler = Parameters<typeof serve>[0]["fetch"];

export const listen = (fetch: Handler, hostname: string, port: number) =>
  new Promise<Listener>((resolve, reject) => {
    const stop = (graceMilliseconds = 0) =>
      new Promise<void>((stopped) => {
        const drop = setTimeout(() => server.closeAllConnections(), graceMilliseconds);
        server.close(() => stopped(clearTimeout(drop)));
      });
    const host = hostname.includes(":") ? `[${hostname}]` : hostname;
    const server = serve({ fetch, hostname, port }, (address) =>
      resolve({ url: `http://${host}:${address.port}`, stop }),
    ).on("error", reject) as Server;
  });
