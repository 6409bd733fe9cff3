import { expect, test } from "vitest";
import {
  adapterOffer,
  goodOf,
  rankAdapters,
  rankFrames,
  sortWares,
} from "#engine/model/arsenal/on-offer.ts";
import { takesAdapter } from "#engine/model/items/modes.ts";
import { ADAPTER_WEEKS, FRAME_WEEKS } from "#engine/world/week/rotation-tables.ts";
import { catalogue, mod } from "../../helpers/builds.ts";

const owning = (...items) => new Map(items.map((item) => [item.id, { isOwned: true, ...item }]));

test("the Circuit's tables have every weapon that takes an adapter, and only frames that we know", () => {
  const families = new Set(
    catalogue.weapons.filter(takesAdapter).map(({ rivenFamily }) => rivenFamily),
  );
  expect(new Set(ADAPTER_WEEKS.turns.flat())).toEqual(families);
  const frames = rankFrames(catalogue, FRAME_WEEKS.turns.flat(), owning());
  expect(frames.filter(({ itemId, helminth }) => !itemId || !helminth)).toEqual([]);
});

test("a frame that the player lacks comes before one whose Prime they own, and their own last", () => {
  const items = owning({ id: "warframe/Rhino" }, { id: "warframe/Mag_Prime" });
  expect(rankFrames(catalogue, ["Rhino", "Mag", "Loki"], items)).toMatchObject([
    { name: "Loki", status: "lacking" },
    { name: "Mag", status: "hasVariant" },
    { name: "Rhino", status: "owned", helminth: "Roar" },
  ]);
});

test("adapters go by the kills that they add, which count half on a weapon that the player lacks", () => {
  const items = owning({ id: "Braton" }, { id: "Kunai", hasIncarnon: true });
  const seconds = { Braton_Prime: 1, Braton: 2, Paris_Prime: 1, Paris: 2 };
  const offers = Object.entries({
    Kunai: [1, 9],
    Lato: [0.01, 1],
    Paris: [1, 3],
    Braton: [1, 2.5],
    Torid: [2, 6],
  }).map(([family, [before, after]]) => ({
    ...adapterOffer(catalogue, family, items, (id) => seconds[id]),
    scores: { before, after },
  }));
  expect(rankAdapters(offers)).toMatchObject([
    { family: "Torid", status: "lacking" },
    { weapon: { id: "Braton" }, status: "owned" },
    { weapon: { id: "Paris_Prime" }, status: "lacking" },
    { family: "Lato" },
    { family: "Kunai", status: "installed" },
  ]);
});

test("a shop's total is of the mods and weapons that the player lacks, found by path or by name", () => {
  const paths = {
    mods: { "/Lotus/Flow": mod("Primed Flow").key },
    weapons: { "/Lotus/Gun": "Prisma_Gorgon" },
    units: {},
  };
  const wares = [
    { item: "Prisma Sigil", path: "/Lotus/StoreItems/Sigil", ducats: 50 },
    { item: "Made Up", path: "/Lotus/StoreItems/Flow", ducats: 350 },
    { item: "Made Up Too", path: "/Lotus/StoreItems/Gun", ducats: 600 },
    { item: "Primed Continuity", ducats: 300 },
    { item: "Prisma Grakata", ducats: 610 },
  ].map((ware) => ({ ...ware, good: goodOf(catalogue, paths, ware) }));
  const inventory = { preset: "steelPath", ranks: { [mod("Primed Continuity").key]: 8 } };
  const { lacking, owned, others, ducats } = sortWares(
    wares,
    inventory,
    owning({ id: "Prisma_Gorgon" }),
  );
  const prices = (list) => list.map((ware) => ware.ducats);
  expect([prices(lacking), prices(owned), prices(others), ducats]).toEqual([
    [350, 610],
    [600, 300],
    [50],
    960,
  ]);
});
