import { failed, type Result } from "#engine/shared/result.ts";
import { SECOND } from "#engine/shared/time.ts";

export interface Copy<Value> {
  value: Value;
  fetchedAt: number;
}

/** The last good copy, or why there has never been one. */
export type Cached<Value> = () => Promise<Result<Copy<Value>, string>>;

const RETRY_AFTER = 30 * SECOND;
/** If there is an old copy to serve, a request waits at most this long for upstream. */
const PATIENCE = 2 * SECOND;

/** However many clients ask, upstream gets one request in each `lifetime`. */
export function cached<Value>(
  name: string,
  lifetime: number,
  load: (kept?: Value) => Promise<Result<Copy<Value>, string>>,
): Cached<Value> {
  let copy: Result<Copy<Value>, string> = failed("unreachable");
  let askAgainAt = 0;
  let refreshing: { done: Promise<void>; late: Promise<void> } | undefined;

  async function refresh(): Promise<void> {
    const loaded = await load(copy.ok ? copy.value.value : undefined);
    if (loaded.ok || !copy.ok) copy = loaded;
    if (!loaded.ok) console.warn(`No new copy of ${name}: ${loaded.problem}`);
    askAgainAt = Date.now() + (loaded.ok ? lifetime : RETRY_AFTER);
  }

  return async () => {
    if (Date.now() < askAgainAt) return copy;
    refreshing ??= {
      done: refresh().finally(() => {
        refreshing = undefined;
      }),
      late: new Promise((resolve) => setTimeout(resolve, PATIENCE).unref()),
    };
    await (copy.ok ? Promise.race([refreshing.done, refreshing.late]) : refreshing.done);
    return copy;
  };
}
