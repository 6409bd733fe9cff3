import { expect, test, vi } from "vitest";
import { database } from "#db/database.ts";
import { writeConfig } from "#db/player/last-builds.ts";
import { changeLoadout, readEquipped } from "#db/player/loadouts.ts";
import { saveBuild } from "#db/player/saved-builds.ts";
import { EQUIPPED } from "#db/preferences/equipped.ts";
import { openUnit } from "#ui/game/builds/open-unit.ts";
import { openBuild } from "#ui/game/builds/open-weapon.ts";
import { fullAddressOf, itemIdOf, storedAddressOf } from "#ui/game/builds/stored.ts";
import { openLoadout } from "#ui/game/loadouts/open-loadout.ts";
import { supportFor } from "#ui/game/loadouts/supported.ts";
import { build, catalogue } from "../../helpers/builds.ts";
import { startEachTestEmpty } from "../../helpers/devices.ts";
import { unit } from "../../helpers/units.ts";

vi.mock("#ui/game/data/abilities.ts", async () => {
  const { book } = await import("../../helpers/units.ts");
  return { loadAbilities: async () => ({ book }) };
});

startEachTestEmpty();

const keep = (own) => writeConfig(itemIdOf(own), "A", storedAddressOf(own));
const open = async (address) => (await openBuild(catalogue, address)).value;

async function equip(frame) {
  await keep(frame);
  const pieces = { frame: { itemId: itemIdOf(frame), config: "A" } };
  await database
    .table("loadouts")
    .put({ id: "one", format: 1, name: "One", updatedAt: 1, pieces, switches: {}, primer: null });
  await EQUIPPED.change({ loadout: "one" });
}

test("the player's configs and saved builds get their loadout, and a friend's link does not", async () => {
  const [mine, saved, theirs] = ["Serration", "Split Chamber", "Point Strike"].map((name) =>
    build("Soma", [name]),
  );
  await keep(mine);
  await saveBuild({ weaponId: "Soma", name: "Old", address: storedAddressOf(saved) });
  await equip(unit("Rhino", ["Intensify"]));
  const strengthAt = async (address) => (await open(address)).build.support?.strength;
  const addresses = ["Soma", "Hek", ...[saved, theirs].map(storedAddressOf)];
  expect(await Promise.all(addresses.map(strengthAt))).toEqual([1.3, 1.3, 1.3, undefined]);
});

test("a shared link keeps its figures when the frame changes, and a config holds none", async () => {
  await equip(unit("Rhino", ["Intensify"]));
  await keep(build("Soma", ["Serration"]));
  const { build: own } = await open("Soma");
  await keep(own);
  const link = fullAddressOf(own);
  expect(storedAddressOf(own)).not.toContain("Rhino");
  expect(await open(link)).toMatchObject({ config: "A", isOwn: true });

  await keep(unit("Rhino"));
  expect((await open("Soma")).build.support.strength).toBe(1);
  expect(await open(link)).toMatchObject({ isOwn: false, build: { support: { strength: 1.3 } } });
});

test("an exalted weapon takes the loadout's frame, else the player's config of it, else 100%", async () => {
  const supportNow = async () => (await open("Exalted_Blade")).build.support;
  await equip(unit("Rhino", ["Blind Rage"]));
  expect(await supportNow()).toMatchObject({ frame: "Excalibur", strength: 1, isLoadout: false });
  await keep(unit("Excalibur", ["Intensify"]));
  expect(await supportNow()).toMatchObject({ strength: 1.3, isLoadout: false });
  await equip(unit("Excalibur", ["Power Drift"]));
  expect(await supportNow()).toMatchObject({ strength: 1.15, isLoadout: true });
});

test("a companion draws on the loadout's frame, which its config does not hold", async () => {
  await equip(unit("Rhino", ["Vitality"]));
  const { build: own } = (await openUnit(catalogue, "companion/Carrier")).value;
  expect(own.linked).toMatchObject({ frame: "Rhino", figures: { health: 740 } });
  expect(
    [fullAddressOf(own), storedAddressOf(own)].map((text) => text.includes("health:740")),
  ).toEqual([true, false]);
});

test("a primer with no config has its copy's bonus element, in the builder as on the loadout's page", async () => {
  await equip(unit("Rhino"));
  const itemId = itemIdOf(build("Kuva Nukor"));
  await changeLoadout("one", ({ pieces }) => ({
    pieces: { ...pieces, secondary: { itemId, config: "A" } },
    primer: "secondary",
  }));
  const bonusElement = { type: "toxin", value: 0.6 };
  await database
    .table("items")
    .put({ id: itemId, format: 1, updatedAt: 1, isOwned: true, bonusElement });
  const { primer } = (await open("Soma")).build.support;
  expect(primer.stacks.toxin).toBeGreaterThan(0);
  const loadout = await openLoadout(catalogue, await readEquipped());
  expect(primer).toEqual((await supportFor(catalogue, loadout)).primer);
});
