import { liveQuery, type Subscription } from "dexie";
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
  /** How many of this page's changes are being written. */
  let writing = 0;
  let watching: Subscription;
  let onRead: () => void;
  const firstRead = new Promise<void>((resolve) => {
    onRead = resolve;
  });

  /** Objects become refs, so they stay plain data for a worker. An equal value is not replaced. */
  function show(fields: Partial<Value>): void {
    for (const [name, value] of Object.entries(fields)) {
      if (JSON.stringify(value) !== JSON.stringify(Object(state)[name]))
        Object(state)[name] = value && typeof value === "object" ? ref(value) : value;
    }
  }

  /** `keepsShown` skips the first read, which would take a change that was not saved off the screen. */
  function watch(keepsShown = false): void {
    let skips = keepsShown;
    function showStored(stored: Value): void {
      const unset = Object.keys(state).map((name) => [name, undefined]);
      if (!skips) show({ ...Object.fromEntries(unset), ...stored });
      skips = false;
      onRead();
    }
    watching = watchStored(preference.read, showStored, onRead);
  }

  show({ ...preference.defaults, ...state });
  watch();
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
      // Not watching while it writes, since an older read would undo the change on screen.
      watching.unsubscribe();
      writing++;
      const isSaved = await save(() => preference.change(change), isQuiet);
      if (--writing === 0) watch(!isSaved);
    },
  };
}
