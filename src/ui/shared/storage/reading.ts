import { useLiveQuery } from "dexie-react-hooks";
import { useEffect, useState } from "react";
import { withReconnect } from "#db/reconnect.ts";

/** A blocked database never answers, and the builder must open without it. */
const PATIENCE_MILLISECONDS = 3000;

/** What is stored, or undefined where storage fails or hangs. */
export const readOrSkip = <Value>(read: () => Promise<Value>): Promise<Value | undefined> =>
  new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MILLISECONDS, undefined);
    withReconnect(read).then(resolve, () => resolve(undefined));
  });

/** What is stored, kept up to date: undefined while it loads, `unavailable` where storage fails or hangs. */
export function useStored<Value extends NonNullable<unknown> | null>(
  read: () => Promise<Value>,
  dependencies: unknown[] = [],
): Value | "unavailable" | undefined {
  const live = useLiveQuery(
    async () => withReconnect(read).catch(() => "unavailable" as const),
    dependencies,
  );
  const isLoading = live === undefined;
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    if (!isLoading) return undefined;
    const timer = setTimeout(setLate, PATIENCE_MILLISECONDS, true);
    return () => clearTimeout(timer);
  }, [isLoading]);
  return isLoading && isLate ? "unavailable" : live;
}
