import type { MessagePort, Worker } from "node:worker_threads";
import type { Endpoint } from "comlink";
import adapter from "comlink/dist/umd/node-adapter.js";

/** Comlink's types give its adapter as a module's default export, but Node gives the function itself. */
export const endpointOf = adapter as unknown as (thread: Worker | MessagePort) => Endpoint;
