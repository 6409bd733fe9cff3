/** Timing every build takes a quarter of a minute, so the figures are kept until what they depend on changes. */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Figures } from "./ranking/figures.ts";

const CACHE = ".cache/ranking-figures";
/** The engine holds the catalogue's manifest, whose file names hold a hash of the game's data. */
const SOURCES = ["src/engine", "scripts/ranking"];
/** These play no part in timing a build. */
const UNRELATED = /^src.engine.(optimiser|search|sync|tools|world)\b/;

function hashOfSources(): string {
  const code = SOURCES.flatMap((root) =>
    readdirSync(root, { recursive: true, encoding: "utf8" }).map((name) => join(root, name)),
  ).filter((path) => /\.[jt]s$/.test(path) && !UNRELATED.test(path));
  const hash = createHash("sha256");
  for (const path of [...code.sort(), "data/ranking.json"])
    hash.update(path).update(readFileSync(path));
  return hash.digest("hex");
}

/** The hash is written last, so a file that was cut short is not used. */
export function loadFigures(): Figures {
  const hash = hashOfSources();
  const kept = existsSync(CACHE) ? readFileSync(CACHE, "utf8") : "";
  if (kept.endsWith(hash)) return JSON.parse(kept.slice(0, -hash.length));
  const text = execFileSync(
    process.execPath,
    ["--import", "tsx", "scripts/ranking/print-figures.ts"],
    { encoding: "utf8" },
  );
  mkdirSync(".cache", { recursive: true });
  writeFileSync(CACHE, text + hash);
  return JSON.parse(text);
}

/** The ranking exactly as the app gets it, for benchmarks. */
export const loadRanking = () => loadFigures().ranking;
