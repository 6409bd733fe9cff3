import { type Build, withScenario } from "#engine/loadout/build.ts";
import { type History, useHistory } from "../loadout/history.ts";

/** The present step of a builder's history, and the ways to make the next. */
export function useEditorOf<Step extends { build: Build }>(history: History<Step> | undefined) {
  type Own = Step["build"];
  if (!history) throw new Error("An editor is for use inside a builder");
  const { step, before } = useHistory(history);
  const edit = (build: Own, gesture?: string) => history.push({ build } as Step, gesture);
  return {
    ...step,
    history,
    previous: before?.build as Own | undefined,
    edit,
    editScenario: (change: Partial<Own["scenario"]>, gesture?: string) =>
      edit(withScenario<Own>(step.build, change), gesture),
  };
}

export interface Editing<Own extends Build> {
  build: Own;
  edit(build: Own, gesture?: string): void;
}
