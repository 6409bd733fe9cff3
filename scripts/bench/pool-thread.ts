/** The app's optimiser worker, on a thread of Node's. */
import { parentPort } from "node:worker_threads";
import { expose } from "comlink";
import { optimiserApi } from "#workers/jobs/optimiser-api.ts";
import { endpointOf } from "./thread-endpoint.ts";

if (parentPort) expose(optimiserApi, endpointOf(parentPort));
