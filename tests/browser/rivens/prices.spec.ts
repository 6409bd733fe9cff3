import { asGrouped, asLiteral, priceRows } from "../../price-replies.ts";
import {
  button,
  choose,
  expect,
  expectSoundScreen,
  panel,
  test,
  waitForOfflineCopy,
} from "../fixtures.ts";

/** A Soma riven with Multishot, Heat and Cold. */
const RIVEN = "/riven/U29tYXxTNTR8ODB8U01hLjRDNi41RzguSEc4fDEucG0=";

const prices = (page) => panel(page, "Prices");
const medians = (page) => prices(page).locator(".price-tile strong");

/** Stands in for our server and both public sources. One with no reply cannot be reached. */
async function mockSources(context) {
  const sources = { replies: {}, asked: [] };
  const ADDRESSES = {
    own: /\/api\/riven\?/,
    game: /warframe\.com\/repos\//,
    community: /warframestat\.us\/\w+\/rivens/,
  };
  for (const [name, address] of Object.entries(ADDRESSES)) {
    await context.route(address, (route) => {
      sources.asked.push(route.request().url());
      const body = sources.replies[name];
      if (body) return route.fulfill({ body, headers: { "access-control-allow-origin": "*" } });
      return name === "own" ? route.fulfill({ status: 404 }) : route.abort();
    });
  }
  return sources;
}

test("prices come from the first source that answers, and outlast a corrupt reply", async ({
  page,
  context,
}) => {
  const sources = await mockSources(context);
  async function refreshWith(replies) {
    sources.replies = replies;
    await button(page, "Refresh prices").click();
  }
  await page.goto(RIVEN);
  await expect(prices(page)).toContainText("No price service can be reached.");

  await refreshWith({ game: asLiteral(priceRows(120)), community: asGrouped(priceRows(1)) });
  await expect(medians(page)).toHaveText(["8", "30", "120"]);
  await expect(prices(page)).toContainText("5–1,200");
  await expect(prices(page)).toContainText("checked just now");
  await expect(prices(page).getByRole("link", { name: "Similar auctions" })).toHaveAttribute(
    "href",
    /weapon_url_name=soma&positive_stats=multishot,heat_damage,cold_damage&/,
  );

  await refreshWith({ game: asLiteral(priceRows(999)).slice(0, -30) });
  await expect(prices(page)).toContainText("reply was corrupt. These are the last good prices.");
  await expect(medians(page)).toHaveText(["8", "30", "120"]);

  await refreshWith({ game: "<html>", community: asGrouped(priceRows(150)) });
  await expect(medians(page)).toHaveText(["8", "30", "150"]);
  await prices(page).getByText("Medians of earlier weeks").click();
  await expect(prices(page).locator("tbody td:last-child")).toHaveText(["150", "120"]);
  await expectSoundScreen(page);

  sources.replies = {};
  await page.reload();
  await expect(medians(page)).toHaveText(["8", "30", "150"]);

  sources.replies = { own: JSON.stringify(priceRows(70)) };
  await choose(prices(page), "Platform", "Switch");
  await expect(medians(page)).toHaveText(["8", "30", "70"]);
  expect(sources.asked.at(-1)).toMatch(/\/api\/riven\?platform=swi$/);
});

test.describe("the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("refreshes prices by background sync and by periodic sync @whole-browser", async ({
    page,
    context,
    browser,
    site,
  }) => {
    const sources = await mockSources(context);
    const session = await context.newCDPSession(page);
    const { targetInfo } = await session.send("Target.getTargetInfo");
    // The permissions last as long as this session.
    const browserSession = await browser.newBrowserCDPSession();
    await browserSession.send("Browser.grantPermissions", {
      browserContextId: targetInfo.browserContextId,
      permissions: ["backgroundSync", "periodicBackgroundSync"],
    });
    const registered = new Promise((resolve) =>
      session.on(
        "ServiceWorker.workerRegistrationUpdated",
        ({ registrations: [own] }) => own && resolve(own.registrationId),
      ),
    );
    await session.send("ServiceWorker.enable");
    await page.goto("/");
    await waitForOfflineCopy(page);

    await page.goto(RIVEN);
    await expect(prices(page)).toContainText("No price service can be reached.");
    const tag = "riven-prices:pc";
    for (const manager of ["sync", "periodicSync"]) {
      const tags = () =>
        page.evaluate(
          async (name) => (await navigator.serviceWorker.ready)[name].getTags(),
          manager,
        );
      await expect.poll(tags).toContain(tag);
    }

    const event = { origin: site.url, registrationId: await registered, tag };
    sources.replies = { own: JSON.stringify(priceRows(120)) };
    await session.send("ServiceWorker.dispatchSyncEvent", { ...event, lastChance: false });
    await expect(medians(page)).toHaveText(["8", "30", "120"]);
    await expect(prices(page)).not.toContainText("can be reached");

    sources.replies = { community: asGrouped(priceRows(150)) };
    await session.send("ServiceWorker.dispatchPeriodicSyncEvent", event);
    await expect(medians(page)).toHaveText(["8", "30", "150"]);
    await browserSession.detach();
  });
});
