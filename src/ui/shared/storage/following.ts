import { liveQuery } from "dexie";
import { proxy, ref } from "valtio";
import type { Change, Preference } from "#db/preferences/preferences.ts";
import { withReconnect } from "#db/reconnect.ts";
import { readOrSkip } from "./reading.ts";
import { save } from "./saving.ts";

/** Calls `onValue` with what is stored now, and again whenever this tab, another or a sync changes it. */
export const watchStored = <Value>(
  read: () => Promise<Value>,
  onValue: (value: Value) => void,
  onFailure?: () => void,
) =>
  liveQuery(async () =>
    withReconnect(read).then(
      (value) => ({ value }),
      () => undefined,
    ),
  ).subscribe((result) => (result ? onValue(result.value) : onFailure?.()));

/**
 * A preference as Valtio state, which shows a change at once and follows those made elsewhere.
 * Where storage fails, changes last until the page is closed.
 */
export function follow<Value extends object>(
  preference: Preference<Value>,
  state = proxy({}) as Value,
) {
  /** Counts of this page's changes. */
  let [begun, ended] = [0, 0];
  /** The last read, and how many changes had begun when it started. */
  let latest: { asOf: number; stored: Value } | undefined;

  /** Objects become refs, so they stay plain data for a worker. An equal value is not replaced. */
  function show(fields: Partial<Value>): void {
    for (const [name, value] of Object.entries(fields)) {
      if (JSON.stringify(value) !== JSON.stringify(Object(state)[name]))
        Object(state)[name] = value && typeof value === "object" ? ref(value) : value;
    }
  }

  /** Skips a read that is older than a change made here, which would undo that change on screen. */
  function showLatest(): void {
    if (latest?.asOf !== begun || begun !== ended) return;
    const unset = Object.keys(state).map((name) => [name, undefined]);
    show({ ...Object.fromEntries(unset), ...latest.stored });
  }

  show({ ...preference.defaults, ...state });
  const read = async () => ({ asOf: begun, stored: await preference.read() });
  const firstRead = new Promise<void>((resolve) => {
    function onRead(result: typeof latest): void {
      latest = result;
      showLatest();
      resolve();
    }
    watchStored(read, onRead, resolve);
  });
  const status = proxy({ isLoaded: false });
  return {
    state,
    status,
    /** Resolves once the state is what is stored, or storage has failed or hung. */
    loaded: readOrSkip(() => firstRead).then(() => {
      status.isLoaded = true;
    }),
    async change(change: Change<Value>, isQuiet = false): Promise<void> {
      show(typeof change === "function" ? change(state) : change);
      begun++;
      const isSaved = await save(() => preference.change(change), isQuiet);
      ended++;
      if (!isSaved || begun !== ended) return;
      // A change that turned out to write nothing wakes no watcher, yet is on screen.
      latest = (await readOrSkip(read)) ?? latest;
      showLatest();
    },
  };
}
