import { type Build, withScenario } from "#engine/model/builds/build.ts";
import { type Constraints, withConstraints } from "#engine/model/builds/constraints.ts";
import { type History, useHistory } from "#ui/shared/undo/history.ts";

/** The build being edited, and the functions that edit it. */
export function useEditorOf<Own extends Build>(history: History<Own> | undefined) {
  if (!history) throw new Error("An editor is for use inside a builder");
  const { step: build, before: previous } = useHistory(history);
  const edit: (build: Own, gesture?: string) => void = history.push;
  return {
    build,
    history,
    previous,
    edit,
    editScenario: (change: Partial<Own["scenario"]>, gesture?: string) =>
      edit(withScenario<Own>(build, change), gesture),
    constrain: (change: Partial<Constraints>, gesture?: string) =>
      edit(withConstraints(build, change), gesture),
  };
}

export interface Editing<Own extends Build> {
  build: Own;
  edit(build: Own, gesture?: string): void;
}
