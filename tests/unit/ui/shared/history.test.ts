import { expect, test } from "vitest";
import { createHistory } from "#ui/shared/undo/history.ts";

test("one gesture is one step, and a new edit drops what was undone", () => {
  const history = createHistory({ rank: 0 });
  for (const rank of [1, 2, 3]) history.push({ rank }, "slider");
  history.push({ rank: 4 });
  history.undo();
  expect(history.present()).toEqual({ rank: 3 });
  history.push({ rank: 5 }, "slider");
  history.redo();
  expect(history.state.steps).toEqual([{ rank: 0 }, { rank: 3 }, { rank: 5 }]);
});
