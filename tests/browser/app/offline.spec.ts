import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { getMimeType } from "hono/utils/mime";
import { serveSite } from "../../../scripts/serve-site.ts";
import { createApp } from "../../../src/server/app.ts";
import {
  autoFill,
  button,
  chip,
  choose,
  clipboard,
  dialog,
  equip,
  expect,
  expectStats,
  fromMenu,
  goOffline,
  headline,
  inSheet,
  modsIn,
  saveAs,
  test,
  waitForOfflineCopy,
} from "../fixtures.ts";
import { damageStoredCatalogue, expectStoredCatalogue } from "./stored-catalogue.ts";

test.use({ serviceWorkers: "allow" });

test("with the server stopped: search, auto-fill, check the Arsenal, save and share", async ({
  page,
  site,
}) => {
  await goOffline(page, site);
  await page.reload();

  await page.getByRole("combobox", { name: "Search" }).fill("soma prime");
  await page.getByRole("option").first().click();
  await expect(page).toHaveTitle("Soma Prime Build · Voidsmith");
  await choose(page, "Goal", "Sustained DPS");
  await choose(page, "Fire mode", "Fully Spooled");
  await inSheet(chip(page, "Fight"), (sheet) => sheet.getByRole("radio", { name: "Body" }).check());
  await inSheet(chip(page, "Constraints"), (sheet) =>
    sheet.getByRole("switch", { name: "I have no Incarnon adapter" }).check(),
  );
  const placed = ["Primed Cryo Rounds", "Vile Acceleration", "Vital Sense"];
  for (const [index, mod] of placed.entries()) await equip(page, `Slot ${index + 1}`, mod);
  // By hand: 12 base × (1 − 0.15) damage, with 165% Cold, 120% critical damage and 90% fire rate.
  await expectStats(page, {
    Slash: "5.1",
    Cold: "16.8",
    "Critical multiplier": "6.6×",
    "Fire rate": "28.5",
  });

  await autoFill(page, "Proven best");
  await expect(modsIn(page)).toHaveCount(8);
  const mods = await modsIn(page).allTextContents();
  expect(mods).toEqual(expect.arrayContaining([...placed, "Galvanized Chamber"]));
  const best = await headline(page).textContent();

  await saveAs(page, "Best crit");
  await expect(page.getByText("Saved “Best crit”.")).toBeVisible();
  await fromMenu(page, "Share");
  await expect(dialog(page).getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await button(page, "Copy link").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const link = await clipboard(page);
  await expect(page).toHaveURL(link);

  const friend = await page.context().newPage();
  await friend.goto(link);
  await expect(modsIn(friend)).toHaveText(mods);
  await expect(headline(friend)).toHaveText(best);

  await friend.goto("/setting");
  await expect(friend.getByRole("list", { name: "Saved builds" })).toContainText("Best crit");
  await choose(friend, "Language", "繁體中文");
  await expect(friend.getByText("月神 Prime")).toBeVisible();
});

test("Chromium finds the app installable, with maskable icons @whole-browser", async ({
  playwright,
  launchOptions,
  site,
}) => {
  // A private window can install nothing.
  const profile = await playwright.chromium.launchPersistentContext("", launchOptions);
  const page = await profile.newPage();
  await page.goto(site.url);
  await waitForOfflineCopy(page);
  const session = await profile.newCDPSession(page);
  expect((await session.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  const { icons } = JSON.parse((await session.send("Page.getAppManifest")).data);
  expect(icons.filter(({ purpose }) => purpose === "maskable").map(({ sizes }) => sizes)).toEqual([
    "192x192",
    "512x512",
  ]);
  await profile.close();
});

/** Makes a build the next release: every script and style gets a new address, and the old ones are gone. */
function release(root) {
  renameSync(join(root, "assets"), join(root, "assets2"));
  const scripts = readdirSync(join(root, "assets2")).map((file) => `assets2/${file}`);
  for (const file of ["index.html", "sw.js", ...scripts.filter((name) => name.endsWith(".js"))]) {
    const text = readFileSync(join(root, file), "utf8")
      .replaceAll("assets/", "assets2/")
      .replace(/"\w+"(?=,"url":"index.html")/, '"next"');
    writeFileSync(join(root, file), text);
  }
  const hashOf = (file) =>
    createHash("sha256")
      .update(readFileSync(join(root, file)))
      .digest("base64");
  const worker = readFileSync(join(root, "sw.js"), "utf8").replace(
    /"sha256-[^"]+"(?=,"revision":null,"url":"([^"]+)")/g,
    (_, file) => `"sha256-${hashOf(file)}"`,
  );
  writeFileSync(join(root, "sw.js"), worker);
}

test("an update waits for the player, reloads only the tab that asks, and loses nothing", async ({
  page,
  context,
}, { outputDir }) => {
  const root = join(outputDir, "dist");
  cpSync("dist", root, { recursive: true });
  const site = await serveSite(createApp(root).fetch);
  await page.goto(site.url);
  await waitForOfflineCopy(page);
  await page.goto(`${site.url}/weapon/Braton`);
  const other = await context.newPage();
  await other.goto(`${site.url}/weapon/Lex`);
  for (const tab of [page, other])
    await tab.evaluate(() => Object.assign(window, { isSamePage: true }));

  await saveAs(other, "Before the update");
  release(root);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  for (const tab of [page, other])
    await expect(tab.getByText("A new version is ready.")).toBeVisible();
  await equip(page, "Slot 1", "Serration");
  await expect(page).toHaveURL(/Braton\/.*10/);
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);

  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  await expect(modsIn(page)).toHaveText(["Serration"]);
  await expect(page.getByText("A new version is ready.")).toBeHidden();
  expect(await other.evaluate(() => window.isSamePage)).toBe(true);
  await expect(page.locator("script[src*=assets2]")).toBeAttached();

  // The tab that stayed behind wants a script of its own release, which is gone.
  await site.stop();
  await button(other, /^More$/).click();
  await other.getByRole("link", { name: "Settings" }).click();
  await expect(other.getByRole("list", { name: "Saved builds" })).toContainText(
    "Before the update",
  );
});

test("from a static host under a sub-path: a deep link opens, online and then offline", async ({
  page,
}, { outputDir }) => {
  test.slow();
  execSync(`npx vite build --outDir "${join(outputDir, "tools/forge")}"`, {
    env: { ...process.env, BASE_PATH: "tools/forge" },
    stdio: "ignore",
  });
  // Like GitHub Pages: files and nothing else, with the site's 404.html for a miss.
  const site = await serveSite((request) => {
    const path = join(outputDir, new URL(request.url).pathname.replace(/\/$/, "/index.html"));
    const file = extname(path) && existsSync(path) ? path : join(outputDir, "tools/forge/404.html");
    return new Response(readFileSync(file), {
      status: file === path ? 200 : 404,
      headers: { "Content-Type": getMimeType(file) ?? "application/octet-stream" },
    });
  });

  await page.goto(`${site.url}/tools/forge/weapon/Braton/1011`);
  await expect(modsIn(page)).toHaveText(["Serration", "Split Chamber"]);
  await page.getByRole("link", { name: "Home" }).click();
  await waitForOfflineCopy(page);
  await site.stop();

  await page.goto(`${site.url}/tools/forge/licences.txt`);
  await expect(page.locator("body")).toContainText("## onnxruntime-web");
  await page.goto(`${site.url}/tools/forge/weapon/Hek`);
  await autoFill(page);
  await fromMenu(page, "Share");
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(
    new RegExp(`^${site.url}/tools/forge/weapon/Hek/\\w{16}~1~`),
  );
});

/** Our server, which cuts short what `host.cuts` matches and still lets it be cached for a year. */
async function flakyHost(cuts) {
  const host = { cuts, asked: [] };
  const app = createApp("dist");
  const site = await serveSite(async ({ url }) => {
    host.asked.push(new URL(url).pathname);
    const reply = await app.fetch(new Request(url));
    if (!host.cuts?.test(url)) return reply;
    reply.headers.delete("Content-Length");
    const bytes = await reply.arrayBuffer();
    return new Response(bytes.slice(0, bytes.byteLength / 2), reply);
  });
  return Object.assign(host, site);
}

const stopped = (page) => page.getByText("the download stopped");

test("a copy with a cut-short file is not called ready, and carries on by itself", async ({
  page,
}) => {
  const host = await flakyHost(/data\/catalogue/);
  await page.goto(host.url);
  await expect(stopped(page)).toBeVisible({ timeout: 60_000 });

  Object.assign(host, { cuts: /assets\/.*worker/, asked: [] });
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect.poll(() => host.asked.join()).toMatch(host.cuts);
  await expect(stopped(page)).toBeVisible();

  Object.assign(host, { cuts: undefined, asked: [] });
  await waitForOfflineCopy(page);
  expect(host.asked).not.toContain("/licences.txt");
  await host.stop();
  await page.goto(`${host.url}/weapon/Hek`);
  await autoFill(page);
});

test("damage that is already in the offline copy is mended before it is called ready", async ({
  page,
  site,
}) => {
  const damage = () =>
    page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      for (const request of await cache.keys())
        if (/data\/catalogue|assets\/builder|index\.html/.test(request.url))
          await cache.put(request, new Response("cut"));
    });
  await page.goto("/");
  await waitForOfflineCopy(page);
  await damage();
  await page.reload();
  await waitForOfflineCopy(page);
  await site.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.goto("/weapon/Hek/50");
  await expect(modsIn(page)).toHaveText(["Point Blank"]);
});

test.describe("with no offline copy", () => {
  test.use({ serviceWorkers: "block" });

  for (const [what, cuts, heading] of [
    ["catalogue", /data\/catalogue/, "Loading the game data failed"],
    ["route's script", /assets\/builder.*js/, "Something went wrong"],
    ["first script", /assets\/index.*js/, "Voidsmith did not start"],
  ]) {
    test(`Retry gets past a cut-short ${what} in the browser's cache`, async ({ page }) => {
      const host = await flakyHost(cuts);
      // Not the fixture's page, which fails on the script's own error.
      const tab = await page.context().newPage();
      await tab.goto(`${host.url}/weapon/Hek/50`);
      await expect(tab.getByRole("heading", { name: heading })).toBeVisible();
      host.cuts = undefined;
      await button(tab, "Retry").click();
      await expect(modsIn(tab)).toHaveText(["Point Blank"]);
      await host.stop();
    });
  }

  test("a damaged stored catalogue is replaced by the next good one", async ({ page }) => {
    for (const damage of [true, false]) {
      await page.goto("/weapon/Hek/50");
      await expect(modsIn(page)).toHaveText(["Point Blank"]);
      await expectStoredCatalogue(page);
      if (damage) await damageStoredCatalogue(page);
    }
  });

  test("a reader's file of the right size but the wrong content is refused", async ({ page }) => {
    await page.route("**/assets/readers/**", async (route) =>
      route.fulfill({ body: (await (await route.fetch()).body()).fill(0, 100, 200) }),
    );
    await page.goto("/setting");
    await button(page, /Download: Standard reader/).click();
    await expect(page.getByRole("alert")).toContainText("damaged");
  });
});
