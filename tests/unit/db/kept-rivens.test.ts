import { beforeEach, describe, expect, test, vi } from "vitest";
import { takeShared } from "#db/caches/shared-items.ts";
import { database } from "#db/database.ts";
import {
  addToCollection,
  addToHistory,
  deleteFromCollection,
  editCollected,
  findById,
  listCollection,
  listHistory,
  listOnlySeen,
  presentCode,
  writeRemarks,
} from "#db/player/rivens.ts";
import { faultOf } from "#db/sync/record-schemas.ts";
import { findRivenSource } from "#engine/rivens/card/riven-link.ts";
import { readText } from "#engine/rivens/reading/text/read-text.ts";
import { TEXT_LIMIT } from "#engine/shared/text.ts";
import { catalogue } from "../helpers/builds.ts";
import { lexicon } from "../helpers/scan.ts";

describe("a collected riven", () => {
  beforeEach(() =>
    Promise.all(["rivens", "rivenHistory"].map((name) => database.table(name).clear())),
  );

  test("keeps its id and note through an edit, from a record with no code of its own", async () => {
    await database.table("rivens").put({ id: "A", note: "Sell", updatedAt: 1 });
    expect(await editCollected("A", "A", "B")).toBe("B");
    expect(await addToCollection("B")).toEqual({ id: "A", isNew: false });
    const all = await listCollection();
    expect(all).toMatchObject([{ id: "A", code: "B", note: "Sell" }]);
    expect(faultOf("rivens", all[0])).toBeUndefined();
    expect(faultOf("rivens", { ...all[0], code: 7 })).toBe("code");

    await editCollected("A", "B", "A");
    expect(await listCollection()).toEqual([
      { id: "A", note: "Sell", updatedAt: expect.any(Number) },
    ]);
  });

  test("is not overwritten when its first card is collected again", async () => {
    await addToCollection("A");
    await editCollected("A", "A", "B");
    expect((await addToCollection("A")).isNew).toBe(true);
    expect((await listCollection()).map(presentCode).toSorted()).toEqual(["A", "B"]);
  });

  test("is neither changed nor brought back by a page that had not seen its last change", async () => {
    await addToCollection("A");
    await editCollected("A", "A", "B");
    expect(await editCollected("A", "A", "C")).toBe("B");
    await deleteFromCollection(["A"]);
    expect(await editCollected("A", "B", "C")).toBeUndefined();
    expect(await listCollection()).toEqual([]);
  });

  test("is listed once beside the history, with its note", async () => {
    await addToCollection("A");
    await writeRemarks("A", { note: "Mine" });
    for (const code of "AC") await addToHistory(code);
    await editCollected("A", "A", "B");
    const own = [...(await listCollection()), ...(await listOnlySeen())];
    expect(own.map((kept) => [presentCode(kept), kept.note])).toEqual([
      ["B", "Mine"],
      ["C", undefined],
    ]);
  });
});

test("the history keeps ten, newest first, with no duplicate and no card that was corrected", async () => {
  await database.table("rivenHistory").clear();
  for (const code of "abcdefghijkc") await addToHistory(code);
  await addToHistory("K", "k");
  expect((await listHistory()).map(({ id }) => id).join("")).toBe("Kcjihgfedb");
});

test("collecting a card again leaves its asking price, and clearing that leaves no field", async () => {
  const { id } = await addToCollection("card", { asking: 450, variant: undefined });
  await addToCollection("card", { asking: 5 });
  expect(await findById(id)).toStrictEqual({
    id,
    note: "",
    asking: 450,
    updatedAt: expect.any(Number),
  });
  await writeRemarks(id, { asking: undefined });
  expect(await findById(id)).not.toHaveProperty("asking");
});

describe("many rivens at once", () => {
  const counting = (count) => Array.from({ length: count }, (_, index) => index + 1);

  test.each([
    ["named", "Soma Critacan"],
    ["nameless", "Soma"],
  ])(
    "every %s card of a text is read whole",
    (_, title) => {
      const card = (rerolls) =>
        `${title}\n+226.1% Critical Chance\n+133.7% Multishot\n-53.2% Zoom\nMR 12 ↻ ${rerolls}`;
      const text = counting(80).map(card).join("\n");
      expect(text.length).toBeLessThan(TEXT_LIMIT);
      const cards = readText(lexicon, text).readings;
      expect(cards.map(({ rerolls, stats }) => [rerolls, stats.length])).toEqual(
        counting(80).map((rerolls) => [rerolls, 3]),
      );
    },
    60_000,
  );

  const codes = counting(50).map((number) => btoa(`Lex|0S|C${number}|0HL.SF2`));
  test.each([
    ["links", (code) => `WTS https://riven.im/riven/${code} 40p`],
    [
      "Markdown links",
      (code) => `[riven.im/riven/${code.slice(0, 9)}…](https://riven.im/riven/${code})`,
    ],
    ["codes", (code) => code],
  ])("all of 50 %s are opened", (_, line) => {
    expect(findRivenSource(catalogue, codes.map(line).join("\r\n"))).toBe(codes.join());
  });

  test("an address that is shared with a card's text does not take its place", async () => {
    const form = new FormData();
    form.set("text", "[Soma Critacan]");
    form.set("url", "https://example.com/");
    vi.stubGlobal("caches", { match: async () => new Response(form), delete: async () => true });
    expect((await takeShared()).text).toBe("[Soma Critacan]\nhttps://example.com/");
    vi.unstubAllGlobals();
  });
});
