import { failed, ok, type Result } from "#engine/shared/result.ts";

const REPLY_LIMIT_BYTES = 5_000_000;
const TIMEOUT_MILLISECONDS = 15_000;

export type FetchProblem =
  | { kind: "unreachable" | "timeout" | "tooLarge" | "corrupt" }
  | { kind: "refused"; status: number; headers: Headers };

/** Whether a retry would fail too, unlike after a rate limit or a server error. */
export const isLasting = (problem: FetchProblem) =>
  problem.kind === "refused" && problem.status < 429;

interface FetchOptions extends Omit<RequestInit, "signal"> {
  /** For the whole reply, so that a body that trickles in cannot hang. */
  timeoutMilliseconds?: number;
}

/** A service's reply as UTF-8 text. Never throws. Runs in pages, workers and Node. */
export async function fetchText(
  url: string,
  { timeoutMilliseconds = TIMEOUT_MILLISECONDS, ...request }: FetchOptions = {},
): Promise<Result<{ text: string; headers: Headers }, FetchProblem>> {
  const signal = AbortSignal.timeout(timeoutMilliseconds);
  let response: Response | undefined;
  try {
    response = await fetch(url, { ...request, signal });
    if (!response.ok) {
      await response.body?.cancel();
      return failed({ kind: "refused", status: response.status, headers: response.headers });
    }
    const text = await readWithinLimit(response);
    return text === undefined
      ? failed({ kind: "tooLarge" })
      : ok({ text, headers: response.headers });
  } catch {
    return failed({ kind: signal.aborted ? "timeout" : response ? "corrupt" : "unreachable" });
  }
}

/** Counts what arrives, since a declared length may be missing or that of the zipped reply. */
async function readWithinLimit({ body }: Response): Promise<string | undefined> {
  if (!body) return "";
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let text = "";
  let bytes = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bytes += part.value.byteLength;
    if (bytes > REPLY_LIMIT_BYTES) {
      await reader.cancel();
      return undefined;
    }
    text += decoder.decode(part.value, { stream: true });
  }
  return text + decoder.decode();
}
