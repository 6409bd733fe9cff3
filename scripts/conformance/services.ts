/** A recorded reply has no answers beside it, so each is checked against what the file itself says. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type Case, readSample } from "./cases.ts";
import { checkPriceFile } from "./prices.ts";
import { checkParsedFeed, checkRawFeed } from "./world-states.ts";

/** By the start of the file's name. */
const CHECKS: Record<string, (path: string) => string[]> = {
  "worldstate-parsed": (path) => checkParsedFeed(readSample(path)),
  "worldstate-raw": (path) => checkRawFeed(readSample(path)),
  rivens: checkPriceFile,
};

export const serviceCases = (folder: string): Case[] =>
  readdirSync(join(folder, "services")).flatMap((id) =>
    Object.entries(CHECKS)
      .filter(([prefix]) => id.startsWith(prefix))
      .map(([subject, check]) => ({ id, subject, run: () => check(join(folder, "services", id)) })),
  );
