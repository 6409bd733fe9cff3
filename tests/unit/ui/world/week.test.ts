import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { writeOwned } from "#db/player/items.ts";
import { writeConfig } from "#db/player/last-builds.ts";
import { storedAddressOf } from "#ui/game/builds/stored.ts";
import { itemNamesIn } from "#ui/world/feed/chosen-item-names.ts";
import { helpedBy, readMainWeapon } from "#ui/world/week/advice/frame-help.ts";
import { build, catalogue } from "../../helpers/builds.ts";
import { startEachTestEmpty } from "../../helpers/devices.ts";

startEachTestEmpty();

beforeEach(() => {
  vi.stubGlobal("fetch", async (path) => new Response(readFileSync(`public${path}`)));
});

test.each([
  ["ru", "en", "Торид"],
  ["zh-CN", "en", "托里德"],
  ["en", "zh-CN", "Torid"],
  ["of a newer version", "zh-CN", "托里德"],
])("with names in %s and the app in %s, the Circuit offers the %s", async (names, locale, torid) =>
  expect((await itemNamesIn(names, locale)).name("Torid")).toBe(torid),
);

test("a frame is judged unmodded, on a weapon that the player has built", async () => {
  await writeOwned("Braton", true);
  expect(await readMainWeapon(catalogue)).toBeNull();
  await writeOwned("Soma", true);
  await writeConfig("Soma", "A", storedAddressOf(build("Soma", ["Serration"])));
  const weapon = await readMainWeapon(catalogue);
  expect([weapon.weapon.id, weapon.scenario.goal]).toEqual(["Soma", "kill"]);
  const { support } = await helpedBy(catalogue, "Rhino", weapon);
  expect(support.parts.map(({ values }) => values)).toEqual([[0.5]]);
  expect(await helpedBy(catalogue, "Loki", weapon)).toBeNull();
});
