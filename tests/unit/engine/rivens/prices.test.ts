import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { keepPrices, readPriceWeeks } from "#db/caches/riven-prices.ts";
import { auctionsLink, familySlug } from "#engine/rivens/prices/market.ts";
import { parsePriceRows } from "#engine/rivens/prices/price-rows.ts";
import { isFresh, priceOf, priceTable } from "#engine/rivens/prices/price-table.ts";
import { fetchFirstPrices } from "#net/riven-prices.ts";
import { serveSite } from "../../../../scripts/serve-site.ts";
import { asGrouped, asLiteral, priceRows } from "../../../price-replies.ts";

const ROWS = priceRows(120);
const FLAT = JSON.stringify(ROWS, null, 2);
const SOMA = { name: "Soma", rivenClass: "rifle", members: ["Soma Prime"] };
const tableOf = (text) => priceTable(parsePriceRows(text).value);

describe("reading a reply", () => {
  test("each kind of riven finds its own row", () => {
    const table = tableOf(FLAT);
    const medians = ["veiled", "unrolled", "rerolled"].map((k) => priceOf(table, SOMA, k).median);
    expect(medians).toEqual([8, 30, 120]);
    expect(priceOf(table, { ...SOMA, name: "Lex", members: [] }, "rerolled")).toBeUndefined();
  });

  test("a family listed under one of its variants is found", () => {
    const family = { name: "Other", rivenClass: "rifle", members: ["Ax-52"] };
    expect(priceOf(tableOf(FLAT), family, "unrolled").median).toBe(55);
  });

  const SHAPES = {
    "a JavaScript literal": asLiteral(ROWS),
    "a literal after a warning": `WARNING: figures are late\n${asLiteral(ROWS)}`,
    "a literal assigned to a name": `var rivens = ${asLiteral(ROWS)};`,
    "the grouped shape": asGrouped(ROWS),
    "a BOM and CRLF": `\uFEFF${FLAT.replace(/\n/g, "\r\n")}`,
    "another order": JSON.stringify(ROWS.toReversed()),
    "old upper-case names": FLAT.replace(/"Soma"/g, '"<ARCHWING> SOMA"'),
  };
  test.each(Object.entries(SHAPES))("%s reads as flat JSON does", (_, text) => {
    expect(JSON.stringify(tableOf(text))).toBe(JSON.stringify(tableOf(FLAT)));
  });

  test("NaN is an unknown figure, and the rest of its row stays", () => {
    const table = tableOf(asLiteral(ROWS).replace(/stddev: \d+/g, "stddev: NaN"));
    expect(priceOf(table, SOMA, "rerolled")).toMatchObject({ median: 120, stddev: null });
  });

  test.each([
    ["nothing", ""],
    ["no rows", "[]"],
    ["a reply cut short", FLAT.slice(0, -40)],
    ["a page", "<!doctype html><title>Sign in</title>"],
    ["an error", '{"error":"No data","code":404}'],
    ["prices as words", FLAT.replace(/: \d+/g, ': "many"')],
    ["mostly other things", JSON.stringify([ROWS[0], 1, 2, null])],
    ["code", "[(() => { throw 1 })()]"],
  ])("%s is corrupt", (_, text) => {
    expect(parsePriceRows(text)).toEqual({ ok: false, problem: "corrupt" });
  });

  test("no damage to a reply throws or gives a price below zero", () => {
    const damaged = fc
      .tuple(fc.nat(FLAT.length), fc.nat(30), fc.oneof(fc.string(), fc.constant("-")))
      .map(([at, cut, put]) => FLAT.slice(0, at) + put + FLAT.slice(at + cut));
    fc.assert(
      fc.property(fc.oneof(damaged, fc.json()), (text) => {
        const rows = parsePriceRows(text);
        return !rows.ok || rows.value.every(({ median, avg }) => (median ?? avg) >= 0);
      }),
    );
  });
});

describe("asking the sources in turn", async () => {
  const asked = [];
  const REPLIES = {
    "/good": () => new Response(FLAT),
    "/other": () => new Response(asGrouped(priceRows(200))),
    "/stale": () => new Response(FLAT, { headers: { age: "90000" } }),
    "/corrupt": () => new Response(FLAT.slice(0, 99)),
    "/down": () => new Response("", { status: 503 }),
    "/huge": () => new Response(" ".repeat(5_000_001)),
  };
  const site = await serveSite(({ url }) => {
    asked.push(new URL(url).pathname);
    return REPLIES[asked.at(-1)]();
  });
  afterAll(() => site.stop());

  async function outcome(...paths) {
    asked.length = 0;
    const reply = await fetchFirstPrices(paths.map((path) => `${site.url}/${path}`));
    return reply.problem ?? priceOf(priceTable(reply.value.rows), SOMA, "rerolled").median;
  }

  test("the first good reply ends the search", async () => {
    expect(await outcome("down", "corrupt", "good", "other")).toBe(120);
    expect(asked).toEqual(["/down", "/corrupt", "/good"]);
  });

  test("a stale copy is taken only when nothing fresher comes", async () => {
    expect(await outcome("stale", "other")).toBe(200);
    expect(await outcome("stale", "down")).toBe(120);
  });

  test("when all fail, the most useful cause is given", async () => {
    expect(await outcome("down")).toBe("refused");
    expect(await outcome("down", "huge")).toBe("tooLarge");
    expect(await outcome("down", "corrupt")).toBe("corrupt");
  });
});

describe("the kept weeks", () => {
  const week = (median) => priceTable(priceRows(median));
  const kept = async (platform) =>
    (await readPriceWeeks(platform)).map(({ table, firstSeenAt, checkedAt }) => [
      priceOf(table, SOMA, "rerolled").median,
      firstSeenAt,
      checkedAt,
    ]);

  test("new figures add a week; a source that lags does not", async () => {
    for (const [at, median] of [100, 100, 150, 100].entries())
      await keepPrices("pc", week(median), at);
    expect(await kept("pc")).toEqual([
      [100, 0, 3],
      [150, 2, 2],
    ]);
    expect(await kept("swi")).toEqual([]);
  });

  test("a platform keeps its last 26", async () => {
    for (let at = 1; at <= 30; at++) await keepPrices("ps4", week(at), at);
    const weeks = await kept("ps4");
    expect([weeks.length, weeks[0][0], weeks[25][0]]).toEqual([26, 5, 30]);
  });

  test("prices are fresh for an hour, even if the clock is put back", () => {
    const freshAfter = (minutes) => isFresh({ checkedAt: 0 }, minutes * 60_000);
    expect([59, 61, -61].map(freshAfter)).toEqual([true, false, false]);
  });
});

describe("auction links", () => {
  test.each([
    ["Silva & Aegis", "silva_and_aegis"],
    ["AX-52", "ax_52"],
    ["Dark Split-Sword", "dark_split_sword_(dual_swords)"],
  ])("%s is %s", (family, slug) => expect(familySlug(family)).toBe(slug));

  test("they ask for the card's buffs, except a spliced one", () => {
    const { searchParams } = new URL(auctionsLink("Soma", ["damage", "viral", "electricity"]));
    expect(searchParams.get("weapon_url_name")).toBe("soma");
    expect(searchParams.get("positive_stats")).toBe("base_damage_/_melee_damage,electric_damage");
  });
});
