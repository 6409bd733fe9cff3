import { arbitrationSchedule } from "../../../scripts/mocks/world-feed.ts";

/** A Friday. The next night on Cetus begins at 13:39:41. */
export const NOW = Date.UTC(2027, 0, 1, 12, 1);

/** Stands in for the public services. With no `feed`, they cannot be reached. */
export async function mockServices(page, feed) {
  const services = { feed, asked: 0 };
  const answer = (route, body) =>
    services.feed
      ? route.fulfill({ body, headers: { "Access-Control-Allow-Origin": "*" } })
      : route.abort();
  await page.route("https://api.warframestat.us/pc/**", (route) => {
    services.asked++;
    return answer(route, JSON.stringify(services.feed));
  });
  await page.route("https://browse.wf/**", (route) => answer(route, arbitrationSchedule(NOW)));
  await page.clock.install({ time: NOW });
  return services;
}
