import { proxy, ref, useSnapshot } from "valtio";

const MAX_STEPS = 200;

export type History<Step extends object> = ReturnType<typeof createHistory<Step>>;

/** Undo and redo over immutable steps. They are refs, so they reach workers and Dexie as they are. */
export function createHistory<Step extends object>(first: Step) {
  const state = proxy({ steps: ref([first]), position: 0 });
  let lastGesture: unknown;

  function move(by: number): void {
    lastGesture = undefined;
    if (state.steps[state.position + by]) state.position += by;
  }

  return {
    state,
    present: () => state.steps[state.position],
    /** Steps in a row with the same `gesture`, such as one slider's, are undone as one. */
    push(step: Step, gesture?: unknown): void {
      const continues = gesture !== undefined && gesture === lastGesture;
      const steps = [...state.steps.slice(0, state.position + Number(!continues)), step].slice(
        -MAX_STEPS,
      );
      lastGesture = gesture;
      Object.assign(state, { steps: ref(steps), position: steps.length - 1 });
    },
    /** Applies a change made in another tab or device to every step, so that Undo does not revert it. */
    rewrite(change: (step: Step) => Step): void {
      state.steps = ref(state.steps.map(change));
    },
    /** Clears the history and starts from a step made elsewhere, so that Undo does not revert it. */
    restart(step: Step): void {
      lastGesture = undefined;
      Object.assign(state, { steps: ref([step]), position: 0 });
    },
    undo: () => move(-1),
    redo: () => move(1),
  };
}

export function useHistory<Step extends object>(history: History<Step>) {
  // Synchronous, or a text box that edits the step would lose its caret.
  const { steps, position } = useSnapshot(history.state, { sync: true }) as History<Step>["state"];
  return { step: steps[position], before: steps[position - 1] as Step | undefined };
}
