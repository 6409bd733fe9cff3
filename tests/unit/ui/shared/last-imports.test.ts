import { i18n } from "@lingui/core";
import { expect, test } from "vitest";
import { listOwnedItems, writeOwned } from "#db/player/items.ts";
import { forgetImports, importWithUndo, lastImports } from "#ui/shared/undo/last-imports.ts";
import { withdrawUndo } from "#ui/shared/undo/offer-undo.ts";
import { startEachTestEmpty } from "../../helpers/devices.ts";
import { stubWindowEvents } from "../../helpers/window.ts";

startEachTestEmpty();
stubWindowEvents();

async function importAndLeave(id: string): Promise<void> {
  i18n.loadAndActivate({ locale: "en", messages: {} });
  await importWithUndo("inventory", ["items"], () => writeOwned(id, true), "Imported.");
  withdrawUndo();
}

test("an import can be undone once after its page was left, and later work stays", async () => {
  await importAndLeave("Soma");
  await writeOwned("Hek", true);
  await lastImports.inventory.undo();
  expect((await listOwnedItems()).map(({ id }) => id)).toEqual(["Hek"]);
  expect(lastImports.inventory).toBeUndefined();
});

test("a device that was cleared has no import to undo", async () => {
  await importAndLeave("Soma");
  expect(lastImports.inventory).toBeDefined();
  forgetImports();
  expect(lastImports.inventory).toBeUndefined();
});
