import { liveQuery } from "dexie";
import { proxy, ref } from "valtio";
import type { Change, Preference } from "#db/preferences/preferences.ts";
import { withReconnect } from "#db/reconnect.ts";
import { readOrSkip } from "./reading.ts";
import { save } from "./saving.ts";

/** Hears of what is stored now, and again whenever this tab, another or a sync changes it. */
export const watchStored = <Value>(read: () => Promise<Value>, onValue: (value: Value) => void) =>
  liveQuery(async () =>
    withReconnect(read).then(
      (value) => ({ value }),
      () => undefined,
    ),
  ).subscribe((result) => result && onValue(result.value));

/**
 * A preference as Valtio state, which shows a change at once and follows those made elsewhere.
 * Where storage fails, changes last until the page is closed.
 */
export function follow<Value extends object>(
  preference: Preference<Value>,
  state = proxy({}) as Value,
) {
  let [begun, ended] = [0, 0];

  /** As refs, which stay plain for a worker and are replaced only when their content changes. */
  function show(fields: Partial<Value>): void {
    for (const [name, value] of Object.entries(fields)) {
      if (JSON.stringify(value) !== JSON.stringify(Object(state)[name]))
        Object(state)[name] = value && typeof value === "object" ? ref(value) : value;
    }
  }

  /** What was read before one of this page's changes must not take it back. */
  function showStored(stored: Value | undefined, asOf = begun): void {
    if (!stored || asOf !== begun || begun !== ended) return;
    const unset = Object.keys(state).map((name) => [name, undefined]);
    show({ ...Object.fromEntries(unset), ...stored });
  }

  async function refresh(): Promise<void> {
    const asOf = begun;
    showStored(await readOrSkip(preference.read), asOf);
  }

  show({ ...preference.defaults, ...state });
  watchStored(preference.read, showStored);
  const status = proxy({ isLoaded: false });
  return {
    state,
    status,
    /** Settles once the state is what is stored, or storage has failed. */
    loaded: refresh().then(() => {
      status.isLoaded = true;
    }),
    async change(change: Change<Value>, isQuiet = false): Promise<void> {
      show(typeof change === "function" ? change(state) : change);
      begun++;
      const isSaved = await save(() => preference.change(change), isQuiet);
      ended++;
      if (isSaved && begun === ended) await refresh();
    },
  };
}
