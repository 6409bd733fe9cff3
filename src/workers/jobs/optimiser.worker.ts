import { expose } from "comlink";
import { optimiserApi } from "./optimiser-api.ts";

expose(optimiserApi);
