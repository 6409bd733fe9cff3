import { renderHook } from "@testing-library/react";
import { expect, it, vi } from "vitest";
import { readPolarities, writePolarities } from "#db/player/polarities.ts";
import { parseAddress } from "#engine/links/address.ts";
import { decodeWeapon } from "#engine/links/decode-weapon.ts";
import { useChangesElsewhere } from "#ui/builder/common/configs/use-changes-elsewhere.ts";
import { itemIdOf, storedAddressOf } from "#ui/game/builds/stored.ts";
import { createHistory } from "#ui/shared/undo/history.ts";
import { build, catalogue, modNames } from "../helpers/builds.ts";
import { startEachTestEmpty } from "../helpers/devices.ts";
import { giveEachTestAPage } from "../helpers/hooks.ts";

startEachTestEmpty();
giveEachTestAPage();

const [bare, mine, theirs] = [[], ["Serration"], ["Split Chamber"]].map((mods) =>
  build("Braton", mods),
);
const id = itemIdOf(bare);
const buildAt = (_, address) => decodeWeapon(catalogue, parseAddress(address));
const polarised = (polarity) => ({ slots: bare.slots.map(() => polarity), forma: 0 });

const storedAs = (own, updatedAt, polarities = null) => ({
  configs: { A: { weaponId: id, address: storedAddressOf(own), updatedAt } },
  polarities,
});

/** A page that saved the bare weapon at time 10, and then `mine` at time 20. */
function open(config = "A") {
  const history = createHistory(bare);
  history.push(mine);
  const saved = { build: mine, updatedAt: 20, knownTimes: new Set([10, 20]) };
  const onRemoved = vi.fn();
  const page = { catalogue, history, buildAt, id, config: config || undefined, saved, onRemoved };
  const { rerender } = renderHook((stored) => useChangesElsewhere({ ...page, stored }), {
    initialProps: storedAs(mine, 20),
  });
  return { ...page, hear: rerender };
}

/** Reads are answered in order, so any read that the hook began is over too. */
async function afterReads() {
  await readPolarities(id);
  await new Promise((resolve) => setTimeout(resolve));
}

it("takes an edit made elsewhere, even by a slow clock, and no Undo takes it back", () => {
  const { history, saved, hear } = open();
  hear(storedAs(theirs, 5));
  history.undo();
  expect(modNames(history.present().slots)).toEqual(["Split Chamber"]);
  expect(saved.build).toBe(history.present());
});

it("does not take a late read of its own earlier edit for another tab's", () => {
  const { history, hear } = open();
  hear(storedAs(bare, 10));
  expect(history.present()).toBe(mine);
});

it("keeps its Undo steps when the same build is stored again", () => {
  const { history, hear } = open();
  hear(storedAs(mine, 30));
  expect(history.state.steps).toHaveLength(2);
});

it("tells a removed config from storage that does not answer", () => {
  const { onRemoved, hear } = open();
  hear(undefined);
  expect(onRemoved).not.toHaveBeenCalled();
  hear({ configs: {}, polarities: null });
  hear({ configs: {}, polarities: null });
  expect(onRemoved).toHaveBeenCalledOnce();
});

it("puts polarities set elsewhere into every Undo step", async () => {
  const { history, saved, hear } = open();
  const polarities = polarised("madurai");
  await writePolarities(id, polarities);
  hear(storedAs(mine, 20, polarities));
  await afterReads();
  expect(history.state.steps.map((step) => step.polarities)).toEqual([polarities, polarities]);
  expect(saved.build).toBe(history.present());
});

it("trusts what is stored now over a late report of polarities", async () => {
  const { history, hear } = open();
  hear(storedAs(mine, 20, polarised("madurai")));
  await afterReads();
  expect(history.present()).toBe(mine);
});

it("keeps an edit that is made while polarities are being read", async () => {
  const { history, hear } = open();
  await writePolarities(id, polarised("madurai"));
  hear(storedAs(mine, 20, polarised("madurai")));
  history.push({ ...mine, polarities: polarised("vazarin") });
  await afterReads();
  expect(history.present().polarities).toEqual(polarised("vazarin"));
});

it("leaves a link's build alone", async () => {
  const { history, hear } = open("");
  await writePolarities(id, polarised("madurai"));
  hear(storedAs(theirs, 30, polarised("madurai")));
  await afterReads();
  expect(history.present()).toBe(mine);
});
