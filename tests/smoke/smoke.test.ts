import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { By } from "selenium-webdriver";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { CARDS, drawPicture } from "../../scripts/drawn-cards.ts";
import { serveSite } from "../../scripts/serve-site.ts";
import { createApp } from "../../src/server/app.ts";
import { BROWSERS, startDriver } from "./browsers.ts";

/** WebDriver reports no errors of a page, so each page is given this. Leaving a page fails its downloads, which is no error. */
const WATCHER = `
  const report = (text) =>
    window.isOldPage || navigator.sendBeacon("/watcher", location.pathname + ": " + text);
  addEventListener("error", (event) => report(event.message));
  addEventListener("unhandledrejection", (event) => report(event.reason));
  addEventListener("securitypolicyviolation", (event) => report("blocked " + event.blockedURI));`;

const PAGES = [
  "/sim",
  "/alerts",
  "/warframe/Rhino",
  "/info/Hek",
  "/palette",
  "/music",
  "/about",
  "/huangli",
  "/vse",
  "/debug",
  "/login",
];

describe.each(Object.entries(BROWSERS))("%s", (_, kind) => {
  const errors = [];
  let [home, site, proxy, driver, browser] = [];
  let isServing = true;

  async function answer(request) {
    if (request.url.endsWith("/watcher")) {
      if (request.method === "POST") errors.push(await request.text());
      return new Response(WATCHER, { headers: { "Content-Type": "text/javascript" } });
    }
    if (!isServing) return new Response(null, { status: 503 });
    const reply = await createApp("dist").fetch(new Request(request.url));
    if (!reply.headers.get("Content-Type")?.includes("html")) return reply;
    reply.headers.delete("Content-Length");
    const html = (await reply.text()).replace("<title>", '<script src="/watcher"></script><title>');
    return new Response(html, reply);
  }

  /** WebKit's driver takes the old page's `replaceState` for the end of the load, so the old page must be seen to go. */
  async function open(path) {
    await browser.executeScript("window.isOldPage = true");
    await browser.get(site.url + path);
    await expect.poll(() => browser.executeScript("return 'isOldPage' in window")).toBe(false);
  }
  const texts = (selector) =>
    browser.executeScript(
      "return [...document.querySelectorAll(arguments[0])].map((one) => one.textContent)",
      selector,
    );
  const expectText = (selector, text) =>
    expect.poll(async () => (await texts(selector)).join("\n")).toContain(text);
  const find = (locator) => vi.waitFor(() => browser.findElement(locator), 60_000);
  /** Tried again while a sheet slides in, or the button is drawn anew. */
  const tap = (name, within = "") =>
    vi.waitFor(async () => {
      const path = `${within}//button[starts-with(normalize-space(), "${name}") or starts-with(@aria-label, "${name}")]`;
      const button = await browser.findElement(By.xpath(path));
      // Clear of the fixed bars.
      await browser.executeScript("arguments[0].scrollIntoView({ block: 'center' })", button);
      await button.click();
    }, 60_000);
  const SHEET = '//*[@role="dialog"]';

  async function openBrowser() {
    browser = await driver.openBrowser();
    await browser.manage().window().setRect({ width: 500, height: 900 });
  }

  /** Where the profile cannot outlive the browser, the nearest thing: nothing but storage outlives the window. */
  async function restart() {
    if (kind.keepsProfile) return browser.quit().then(openBrowser);
    const old = await browser.getWindowHandle();
    await browser.switchTo().newWindow("window");
    const fresh = await browser.getWindowHandle();
    await browser.switchTo().window(old);
    await browser.close();
    await browser.switchTo().window(fresh);
    await browser.manage().window().setRect({ width: 500, height: 900 });
  }

  /** Before any page asks a public service: a host by any name but 127.0.0.1 must be out of reach. */
  async function expectOnlyTheProxy() {
    const reached = vi.fn((socket) => socket.destroy());
    const elsewhere = createServer(reached).listen(0, "127.0.0.1");
    await once(elsewhere, "listening");
    for (const scheme of ["http", "https"])
      await browser.get(`${scheme}://localhost:${elsewhere.address().port}`).catch(() => {});
    elsewhere.close();
    expect(reached).not.toHaveBeenCalled();
  }

  beforeAll(async () => {
    home = mkdtempSync(join(tmpdir(), "voidsmith-smoke-"));
    site = await serveSite(answer);
    proxy = await serveSite(() => new Response(null, { status: 502 }));
    driver = await startDriver(kind, home, proxy.url);
    await openBrowser();
    await expectOnlyTheProxy();
  });

  afterEach(() => expect(errors.splice(0)).toEqual([]));

  afterAll(async () => {
    await browser?.quit().catch(() => {});
    await Promise.all([driver?.stop(), site?.stop(), proxy?.stop()]);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });

  const restarted = kind.keepsProfile ? "a restart" : "closing the window";
  test(`an auto-filled build is saved, and opens after ${restarted} with the server down`, async () => {
    await open("/");
    await expectText("main", "Ready to work without a network.");
    await open("/weapon/Braton");
    await tap("Auto-fill");
    await expectText(".headline-standing", "Best found");
    const mods = await texts('[aria-label="Mod slots"] .card-name');
    expect(mods).toHaveLength(8);
    await tap("This build");
    await tap("Save", SHEET);
    const name = await find(By.css("[role=dialog] form input"));
    await name.clear();
    await name.sendKeys("Smoke");
    await tap("Save", SHEET);
    await expectText(".toast", "Smoke”.");

    isServing = false;
    onTestFinished(() => {
      isServing = true;
    });
    await restart();
    await open("/setting");
    await tap("Smoke", '//*[@aria-label="Saved builds"]');
    await expect.poll(() => texts('[aria-label="Mod slots"] .card-name')).toEqual(mods);
  });

  test("Back closes a sheet, and keeps the page", async () => {
    await open("/weapon/Hek/50");
    await tap("This build");
    await expect.poll(() => texts("[role=dialog]")).toHaveLength(1);
    await browser.executeScript("history.back()");
    await expect.poll(() => texts("[role=dialog]")).toHaveLength(0);
    expect(await texts('[aria-label="Mod slots"] .card-name')).toEqual(["Point Blank"]);
  });

  test.each(["Standard reader", "Precise reader"])("the %s scans a card", async (reader) => {
    await open("/setting");
    await tap(`Download: ${reader}`);
    await find(By.css(`[aria-label="Remove: ${reader}"]`));
    await open("/riven");
    const page = { evaluate: (script) => browser.executeScript(`return ${script}`) };
    const card = reader === "Standard reader" ? CARDS.soma : CARDS.rerolled;
    const file = join(home, "card.png");
    writeFileSync(file, (await drawPicture(page, { cards: [card] })).buffer);
    await (await find(By.css("input[type=file][multiple]"))).sendKeys(file);
    for (const line of card.lines) await expectText("article", line.split(" ")[0]);
  });

  test.each(PAGES)("%s opens", async (path) => {
    await open(path);
    await find(By.css("main h1"));
    expect(await texts("main > .empty-state")).toEqual([]);
  });
});
