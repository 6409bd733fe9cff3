import { createApp } from "../src/server/app.ts";
import { type Handler, type Listener, listen } from "../src/server/listen.ts";

export type Site = Listener;

/** Serves on a free loopback port, for tests and benchmarks: the built app as a static host would, unless given something else. */
export const serveSite = (fetch: Handler = createApp("dist").fetch): Promise<Site> =>
  listen(fetch, "127.0.0.1", 0);
