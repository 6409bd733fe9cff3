import { expect, test } from "vitest";
import { save } from "#ui/shared/storage/saving.ts";
import { stubWindowEvents } from "../../helpers/window.ts";

const events = stubWindowEvents();
const asksBeforeLeaving = () =>
  !events.dispatchEvent(new Event("beforeunload", { cancelable: true }));

test("the browser asks before leaving only while the player's work is being saved", async () => {
  const asked = [];
  const write = async () => asked.push(asksBeforeLeaving());
  await save(write);
  await save(write, true);
  expect([...asked, asksBeforeLeaving()]).toEqual([true, false, false]);
});
