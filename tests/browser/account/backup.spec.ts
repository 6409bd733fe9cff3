import { readFileSync } from "node:fs";
import { button, choose, dialog, expect, expectSoundScreen, panel, test } from "../fixtures.ts";

const TEXT = readFileSync("tests/fixtures/backup-1.json", "utf8");
const builds = (page) => page.getByRole("list", { name: "Saved builds" }).getByRole("listitem");
const theme = (page, name) => expect(page.locator("html")).toHaveAttribute("data-theme", name);
const pick = (page, content) =>
  panel(page, "Backup")
    .locator("input[type=file]")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(content) });

test("a backup is previewed, imported, undone and exported, with two tabs in step", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await other.goto("/setting");
  await page.goto("/setting");
  for (const [content, cause] of [
    [TEXT.slice(0, 500), "cut short"],
    [TEXT.replace('"version": 1', '"version": 4'), "newer Voidsmith"],
    [TEXT.replace('"tempo": 120', '"tempo": "fast"'), "damaged at tables.songs.0.tempo"],
    [Buffer.alloc(20_000_001), "at most 20 MB"],
  ]) {
    await pick(page, content);
    await expect(panel(page, "Backup")).toContainText(cause);
  }

  // As Notepad saves it.
  await pick(page, Buffer.from(`\ufeff${TEXT.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(dialog(page).getByRole("row", { name: /Saved builds/ })).toHaveText(/2––$/);
  await expectSoundScreen(page);
  await button(page, "Merge into my data").click();
  await expect(builds(other)).toHaveText([/老枪.*has unknown items/, /Starter/]);
  await theme(page, "light");
  await theme(other, "light");
  await button(page, "Undo").click();
  await expect(builds(other)).toHaveCount(0);
  await theme(other, "night");

  await choose(page, "Theme", "As the device");
  await pick(page, Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16());
  await dialog(page).getByRole("radio", { name: "Replace all" }).check();
  await expect(dialog(page).getByRole("row", { name: /Settings/ })).toHaveText(/21–$/);
  await button(page, "Replace my data").click();
  await theme(page, "light");
  const download = page.waitForEvent("download");
  await button(page, "Export backup").click();
  const exported = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  expect(exported.tables).toEqual({
    ...JSON.parse(TEXT).tables,
    items: [],
    loadouts: [],
    ticks: [],
    tasks: [],
  });

  await button(page, "Other versions (1)").click();
  await expect(dialog(page)).toContainText(/In userank 7Other versionrank 10/);
  await expectSoundScreen(page);
  await button(page, "Use the other").click();
  await expect(button(other, /^Other versions/)).toBeHidden();

  // A later version of the app upgrades the database: open tabs neither block it nor fall behind.
  await page.evaluate(async () => {
    const { version } = (await indexedDB.databases()).find(({ name }) => name === "voidsmith");
    const request = indexedDB.open("voidsmith", version + 10);
    request.onupgradeneeded = () => request.result.createObjectStore("later");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    request.result.close();
  });
  await button(page, "Delete “Starter”").click();
  await expect(builds(other)).toHaveCount(1);
  await page.locator(".toast", { hasText: "Deleted" }).getByText("Undo").click();
  await expect(builds(other)).toHaveCount(2);

  // An open song follows what is stored, or its next edit would overwrite the other's.
  for (const tab of [page, other]) await tab.goto("/music");
  await expect(other.getByLabel("Song name")).toHaveValue("Lullaby");
  await page.getByLabel("Song name").fill("Second Dream");
  await expect(other.getByLabel("Song name")).toHaveValue("Second Dream");
});
