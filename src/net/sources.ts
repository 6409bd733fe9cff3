/** Outside data has several sources: our own server first, where there is one. */
import { failed, ok, type Result } from "#engine/shared/result.ts";
import { type FetchProblem, fetchText } from "./fetch-text.ts";

export type FeedProblem = FetchProblem["kind"];

/** The header in which our server says why its own sources failed. */
export const PROBLEM_HEADER = "Feed-Problem";

/** When every source fails, the first of these that any of them met is the one reported. */
const MOST_TELLING: FeedProblem[] = ["corrupt", "tooLarge", "timeout", "refused", "unreachable"];

interface Reader<Value> {
  /** Undefined for a reply that is not what was asked for. */
  read(text: string, headers: Headers): Value | undefined;
  /** A stale value is used only if no source has a fresh one. */
  isFresh?(value: Value): boolean;
  isBetter?(value: Value, other: Value): boolean;
  timeoutMilliseconds?: number;
}

async function ask<Value>(
  url: string,
  { read, timeoutMilliseconds }: Reader<Value>,
): Promise<Result<Value, FeedProblem>> {
  const reply = await fetchText(url, { cache: "no-cache", timeoutMilliseconds });
  // A static host has no such route, and refuses or answers with the app's own page.
  const isOwn = url.startsWith("/");
  if (reply.ok) {
    const { text, headers } = reply.value;
    const value = read(text, headers);
    if (value) return ok(value);
    const isOwnPage = isOwn && headers.get("content-type")?.includes("html");
    return failed(isOwnPage ? "unreachable" : "corrupt");
  }
  if (reply.problem.kind !== "refused") return failed(reply.problem.kind);
  const { status, headers } = reply.problem;
  if (isOwn && (status === 403 || status === 404)) return failed("unreachable");
  return failed(MOST_TELLING.find((kind) => kind === headers.get(PROBLEM_HEADER)) ?? "refused");
}

/** Asks one source after another until one has something fresh. */
export async function askInTurn<Value>(
  urls: readonly string[],
  reader: Reader<Value>,
): Promise<Result<Value, FeedProblem>> {
  const problems: FeedProblem[] = [];
  let best: Value | undefined;
  for (const url of urls) {
    const reply = await ask(url, reader);
    if (!reply.ok) problems.push(reply.problem);
    else if (reader.isFresh?.(reply.value) ?? true) return reply;
    else if (!best || reader.isBetter?.(reply.value, best)) best = reply.value;
  }
  if (best) return ok(best);
  return failed(MOST_TELLING.find((problem) => problems.includes(problem)) ?? "unreachable");
}
