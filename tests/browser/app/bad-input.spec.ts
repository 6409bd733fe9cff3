import { DATA_FILES } from "#engine/model/catalogue/generated/manifest.ts";
import { autoFill, button, equip, expect, modsIn, saveAs, slot, test } from "../fixtures.ts";
import { expectStoredCatalogue } from "./stored-catalogue.ts";

test("an unknown weapon offers near matches, which keep the link's mods", async ({ page }) => {
  await page.goto("/weapon/Somma_Prim/1011");
  await expect(page.getByRole("heading", { name: "Can not find special weapon" })).toBeVisible();
  await page.getByRole("link", { name: "Soma Prime" }).click();
  await expect(modsIn(page)).toHaveText(["Serration", "Split Chamber"]);
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Can not find special weapon" })).toBeVisible();
});

test("a damaged link loads what it can and says what it dropped", async ({ page }) => {
  await page.goto("/weapon/Braton/10zz11_%3Cimg%3E:5");
  await expect(modsIn(page)).toHaveText(["Serration", "Split Chamber"]);
  await expect(page.getByText("Dropped an unknown mod, “zz”.")).toBeVisible();
  await expect(page.getByText("“<img>”")).toBeVisible();

  await page.goto("/weapon/Braton/1011%4");
  await expect(modsIn(page)).toHaveText(["Serration", "Split Chamber"]);
});

test("an illegal pair is flagged, and auto-fill asks for it to be resolved", async ({ page }) => {
  await page.goto("/weapon/Braton/1130");
  await expect(slot(page, "Slot 1")).toContainText("Cannot be used with Galvanized Chamber");
  await button(page, "Auto-fill").click();
  await expect(page.getByText("Remove the marked mods first")).toBeVisible();
});

test("input past a limit is refused, naming the limit", async ({ page }) => {
  await page.goto(`/weapon/Braton/${"0".repeat(8001)}`);
  await expect(page.getByRole("heading")).toHaveText("A link can have at most 8,000 characters.");
  await page.getByRole("combobox").fill("x".repeat(20_001));
  await expect(page.getByText("Pasted text can have at most 20,000 characters.")).toBeVisible();
});

const BROKEN_STORAGE = {
  "the browser's storage is unavailable": () => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  },
  "this device's storage is full": () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
};

for (const [cause, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`when ${cause}, the builder works and says that saving failed`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await page.goto("/weapon/Braton");
    await equip(page, "Slot 1", "Serration");
    await expect(page.getByText(`Saving failed: ${cause}`)).toBeVisible();
    await button(page, "Dismiss").click();
    await autoFill(page);
    await saveAs(page, "Mine");
    await expect(page.getByText(`Saving failed: ${cause}`)).toBeVisible();
    await expect(page.getByLabel("Name this build")).toHaveValue("Mine");
  });
}

const BAD_DOWNLOADS = {
  failed: (route) => route.abort(),
  "cut short": async (route) =>
    route.fulfill({ body: (await (await route.fetch()).body()).subarray(0, 50_000) }),
  "a web page": (route) => route.fulfill({ contentType: "text/html", body: "<!doctype html>" }),
};

for (const [kind, answer] of Object.entries(BAD_DOWNLOADS)) {
  test(`a catalogue download that is ${kind} falls back to the stored copy`, async ({ page }) => {
    await page.goto("/weapon/Braton");
    await expectStoredCatalogue(page);
    await page.route(`**/${DATA_FILES.catalogue}*`, answer);
    await page.goto("/weapon/Hek/50");
    await expect(modsIn(page)).toHaveText(["Point Blank"]);
  });
}

for (const [what, pattern, message] of [
  ["the catalogue, with no stored copy,", "**/data/catalogue*", "Loading the game data failed"],
  ["a route's chunk", /assets\/weapon\._.*\.js/, /^Loading chunk weapon\S* failed$/],
]) {
  test(`when ${what} does not load, a retry gets it`, async ({ page }) => {
    await page.route(pattern, (route) => route.abort());
    await page.goto("/weapon/Hek/50");
    await expect(page.getByRole("heading")).toHaveText(message);
    await page.unrouteAll();
    await button(page, "Retry").click();
    await expect(modsIn(page)).toHaveText(["Point Blank"]);
  });
}
