import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rivenOfDraft } from "#engine/rivens/card/draft.ts";
import { rivenName } from "#engine/rivens/card/riven.ts";
import { tradeText } from "#engine/rivens/card/trade-text.ts";
import { scannedDraft } from "#engine/rivens/reading/draft/scanned-draft.ts";
import { readText } from "#engine/rivens/reading/text/read-text.ts";
import {
  anyPlainRiven,
  anyRiven,
  fewer,
  lexicon,
  marksOf,
  read,
  readAll,
  rivens,
  valuesOf,
  words,
} from "../../helpers/scan.ts";

const LINK = "[Soma Crita-acrican]";
const pricesOf = (text) => readAll(text).map(({ price }) => price);
const signedOf = ({ stats }) => stats.map(({ stat, isCurse }) => (isCurse ? `-${stat}` : stat));

describe("a price", () => {
  test.each([
    ...[
      "2,500p",
      "2.500p",
      "2 500 plat",
      "2'500 pl",
      "2500",
      "2,500",
      "2 500",
      "2.5k",
      "2,5 K",
      "2k5",
    ].map((text) => [text, 2500]),
    ...["350:platinum:", "350白金", "- 350p", "for 350", "price: 350", "@350", "350 pm me"].map(
      (text) => [text, 350],
    ),
    ...["350-400p", "350 to 400 plat", "350p-400p", "0.35k"].map((text) => [text, 350]),
    ["2-2.5k", 2000],
    ...["PMO", "2 left", "MR 14", "7 rolls", "+99% cc"].map((text) => [text, undefined]),
  ])("written %s is %s", (text, price) => {
    expect(pricesOf(`WTS ${LINK} ${text}`)).toEqual([price]);
  });

  test.each([
    [`${LINK} 350p [Lex Visican]80`, [350, 80]],
    [`WTS 350p ${LINK} 80p [Lex Visican]`, [350, 80]],
    [`${LINK} [Lex Visican] 80p`, [undefined, 80]],
    [`${LINK} [Lex Visican] 80p each`, [80, 80]],
    [`${LINK} PMO [Soma Prime Barrel] 10p [Primed Flow] 90p`, [undefined]],
    [`${LINK}\nWTB forma 10p`, [undefined]],
    [`[09:41] Critacan_7: WTS ${LINK} 350\n[09:42] Bo: WTS Lex Visican 80p`, [350, 80]],
  ])("in %j goes to its own riven", (text, prices) => {
    expect(pricesOf(text)).toEqual(prices);
  });

  test.each(["-zoom 350p", "-zoom 350", "neg zoom 350 plat"])("after %s is no value", (text) => {
    const reading = read(`${LINK} ${text}`);
    expect(valuesOf(reading).at(-1)).toEqual(["zoom", undefined, true]);
    expect(reading).toMatchObject({ price: 350, disposition: 1.2 });
  });
});

test("a stat in unknown shorthand marks the layout, and leaves the price alone", () => {
  expect(read("wts kuva bramma +ms +cd +tox -ips 500")).toMatchObject({
    price: 500,
    marks: { layout: "doubtful" },
  });
  expect(read("wts kuva bramma +ms +cd +tox - cheap 500p").marks.layout).toBeUndefined();
});

test("-recoil after three buffs is the curse", () => {
  expect(signedOf(read("Burston +dmg +ms +fr -recoil 600p"))).toEqual([
    "damage",
    "multishot",
    "fireRate",
    "-recoil",
  ]);
});

describe("the numbers beside a riven", () => {
  test.each([
    ["7 rolls 350p", { rerolls: 7, price: 350 }],
    ["rolls 7 350", { rerolls: 7, price: 350 }],
    ["7x rolled 350p", { rerolls: 7, price: 350 }],
    ["7r 350", { rerolls: 7, price: 350 }],
    ["Rank: 6 Rerolls: 21", { rank: 6, rerolls: 21 }],
    ["rank 6 rerolls 21", { rank: 6, rerolls: 21 }],
    ["mr14 r0 unrolled naramon", { masteryRank: 14, rank: 0, rerolls: 0, polarity: "naramon" }],
    ["MR 9 350p", { masteryRank: 9, price: 350, marks: { rerolls: "missing" } }],
    ["god roll 350", { price: 350, marks: { rerolls: "missing" } }],
    ["-zoom 50 rolls 7", { marks: { rerolls: "doubtful" } }],
  ])("in %s each go to their own field", (text, fields) => {
    expect(read(`${LINK} ${text}`)).toMatchObject(fields);
  });

  test("are read under a card's own text too", () => {
    const card = "Soma Critatis\n+178.2% Critical Chance\n+142.6% Critical Damage";
    expect(read(`${card}\nMR: 11 Rank: 8 Re-rolls: 21\n2,500p`)).toMatchObject({
      masteryRank: 11,
      rerolls: 21,
      price: 2500,
    });
    // 14 could also be the drain of the card below.
    for (const foot of ["Rank: 8 Rerolls: 14", "Rerolls: 14", "rolls 14"])
      expect(readAll(`${card}\n${foot}\n${card.replace("Soma", "Hek")}`)[0]).toMatchObject({
        rerolls: 14,
        rank: 8,
      });
  });
});

describe("shorthand", () => {
  test.each([
    ["Soma CC CD MS -Zoom", ["criticalChance", "criticalDamage", "multishot", "-zoom"]],
    ["WTS soma +cc +cd neg mag 90p", ["criticalChance", "criticalDamage", "-magazine"]],
    ["Soma - cc/dmg/-corpus", ["criticalChance", "damage", "-vsCorpus"]],
    ["Skana dmg as range- pmo", ["meleeDamage", "attackSpeed", "-range"]],
    ["Soma ms dmg -recoil", ["multishot", "damage", "recoil"]],
    ["Soma ms dmg +recoil", ["multishot", "damage", "-recoil"]],
    ["[Soma Visican] -recoil", ["damage", "multishot", "-recoil"]],
    ["[Soma Visican] sold as seen", ["damage", "multishot"]],
    ["月神 暴击 多重 负变焦", ["criticalChance", "multishot", "-zoom"]],
  ])("with no values, %s, gives the stats", (text, stats) => {
    expect(signedOf(read(text))).toEqual(stats);
    expect(new Set(marksOf(read(text)))).toEqual(new Set(["missing"]));
  });

  test.each([
    "181.2 cc 141.7 cd 103.4 ms -53 zoom",
    "CC 181.2 CD 141.7 MS 103.4 -Zoom 53",
    "cc: +181,2% | cd: +141,7% | ms: +103,4% | zoom: -53%",
    "181.2cc, 141.7cd, 103.4ms, neg zoom 53",
    "\nCC 181.2\nCD 141.7\nMS 103.4\n-Zoom 53\n",
  ])("with values, %j, needs no mark", (stats) => {
    const reading = read(`Soma Crita-acrican ${stats} mr12 5 rolls 1 300p`);
    expect(valuesOf(reading)).toEqual([
      ["criticalChance", 181.2, false],
      ["criticalDamage", 141.7, false],
      ["multishot", 103.4, false],
      ["zoom", -53, true],
    ]);
    expect(marksOf(reading).filter(Boolean)).toEqual([]);
    expect(reading).toMatchObject({ masteryRank: 12, rerolls: 5, price: 1300 });
  });

  test("that is misspelt is repaired and marked", () => {
    const reading = read("Soma +178.2% CC +118.8% Status Duratoin");
    expect(reading.stats[1]).toMatchObject({ stat: "statusDuration", mark: "repaired" });
  });
});

test("a listing that cannot be read is quoted, and other items are passed over", () => {
  const { readings, unread } = readText(
    lexicon,
    `WTS [Soma Crita-acrcan] 350p [Soma Prime Barrel] 5p [Rifle Riven Mod] 20p ${LINK}\nLex +cc +cd +ms +dmg`,
  );
  expect(readings.map(({ name }) => name)).toEqual(["Crita-acrican"]);
  expect(unread).toEqual([
    { text: "[Soma Crita-acrcan] 350p", problem: "suffixNotFound" },
    { text: "[Rifle Riven Mod] 20p", problem: "veiled" },
    { text: "Lex +cc +cd +ms +dmg", problem: "tooManyBuffs" },
  ]);
});

describe("what the app copies", () => {
  test("on one line becomes the same riven in the editor", () => {
    fc.assert(
      fc.property(anyPlainRiven, (riven) => {
        const { draft, doubts } = scannedDraft(rivens, read(tradeText(rivens, riven)));
        expect(doubts).toEqual({});
        expect(tradeText(rivens, rivenOfDraft(rivens, draft))).toBe(tradeText(rivens, riven));
      }),
      fewer(),
    );
  });

  test("as a WTS line gives back each riven's weapon, name and price", () => {
    const offers = fc.array(fc.tuple(anyRiven, fc.integer({ min: 1, max: 99_999 })), {
      minLength: 1,
      maxLength: 5,
    });
    fc.assert(
      fc.property(offers, (own) => {
        const listed = own.map(([riven, price]) => [riven.family, rivenName(rivens, riven), price]);
        const line = listed.map(([family, name, price]) => `[${family} ${name}] ${price}p`);
        const readings = readAll(`WTS ${line.join(" ")}`);
        expect(readings.map(({ family, name, price }) => [family, name, price])).toEqual(listed);
      }),
      fewer(),
    );
  });

  test("names any family, in any language, even one that sounds like a riven's name", () => {
    const misread = Object.values(words.languages).flatMap(({ weapons }) =>
      Object.entries(weapons).flatMap(([family, [name]]) => {
        const got = readAll(`WTS [${name} Vexicron] 9p`).map((own) => `${own.family} ${own.name}`);
        return got.join() === `${family} Vexicron` ? [] : family;
      }),
    );
    // Only its English name has the note that the game leaves out.
    expect([...new Set(misread)]).toEqual(["Vinquibus (Melee)"]);
  });

  test.each([
    ["Vinquibus Critacan", "Vinquibus", undefined],
    ["Vinquibus Critator", "Vinquibus (Melee)", undefined],
    ["Vinquibus (Melee) Critatis", "Vinquibus (Melee)", undefined],
    ["Vinquibus Critatis", "Vinquibus", "doubtful"],
    ["Vinquibus Critatis +213.8% CC +106.9% CD", "Vinquibus (Melee)", undefined],
  ])("tells the rifle from the blade in %s", (text, family, mark) => {
    expect(read(text)).toMatchObject({ family, marks: { family: mark } });
  });
});

describe("a reply of warframe.market", () => {
  const attribute = (url_name, value) => ({ url_name, value, positive: value > 0 });
  const item = {
    type: "riven",
    weapon_url_name: "ack_and_brunt",
    name: "croni-visinent",
    mastery_level: 13,
    mod_rank: 8,
    re_rolls: 21,
    polarity: "vazarin",
    attributes: [
      attribute("fire_rate_/_attack_speed", 65.2),
      attribute("base_damage_/_melee_damage", 187.4),
      attribute("critical_chance_on_slide_attack", 130.1),
      { url_name: "damage_vs_corpus", value: 0.6, positive: false },
    ],
  };
  const replyOf = (auctions) => JSON.stringify({ payload: { auctions } }, undefined, 1);

  test("gives each auction's riven and price, and reports a damaged one", () => {
    const { readings, unread } = readText(
      lexicon,
      replyOf([
        { buyout_price: 1500, starting_price: 900, item },
        { buyout_price: 50, item: { type: "lich", weapon_url_name: "kuva_kohm" } },
        { buyout_price: 70, item: { ...item, attributes: null } },
        { buyout_price: null, starting_price: 300, item },
      ]),
    );
    expect(readings.map(({ price }) => price)).toEqual([1500, 300]);
    expect(readings[0]).toMatchObject({
      family: "Ack & Brunt",
      masteryRank: 13,
      rerolls: 21,
      polarity: "vazarin",
    });
    expect(valuesOf(readings[0])).toEqual([
      ["attackSpeed", 65.2, false],
      ["meleeDamage", 187.4, false],
      ["slideCritChance", 130.1, false],
      ["vsCorpus", 0.6, true],
    ]);
    expect(marksOf(readings[0]).filter(Boolean)).toEqual([]);
    expect(unread).toEqual([
      { text: expect.stringContaining("croni-visinent"), problem: "damagedListing" },
    ]);
  });

  test("is read inside other words, but not when it is cut short", () => {
    const reply = replyOf([{ item }]);
    expect(readAll(`look:\n\`\`\`json\n${reply}\n\`\`\``)).toHaveLength(1);
    expect(readText(lexicon, reply.slice(0, -150))).toEqual({
      readings: [],
      unread: [{ problem: "damagedListing" }],
    });
  });
});
