import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rivenOfDraft } from "#engine/rivens/card/draft.ts";
import { cardLines } from "#engine/rivens/card/values.ts";
import { markCount } from "#engine/rivens/reading/draft/reading.ts";
import { scannedDraft } from "#engine/rivens/reading/draft/scanned-draft.ts";
import { readText } from "#engine/rivens/reading/text/read-text.ts";
import { languageOf } from "#engine/rivens/reading/words/language.ts";
import { TEXT_LIMIT } from "#engine/shared/text.ts";
import {
  anyPlainRiven,
  anyRiven,
  CLIENTS,
  fewer,
  lexicon,
  marksOf,
  printedCard,
  printedOf,
  read,
  readAll,
  rivens,
  valuesOf,
} from "../../helpers/scan.ts";

const FEWER = fewer();

/** A real card of 2026, from before dispositions were made equal. */
const SOBEK = `Sobek Croni-zetican
+72.7% Fire Rate (x2 for
Bows)
-66.2% Weapon Recoil
+85.7% Multishot
-65.1% Status Duration
MR 9 269`;

const SOBEK_VALUES = [
  ["fireRate", 72.7, false],
  ["recoil", -66.2, false],
  ["multishot", 85.7, false],
  ["statusDuration", -65.1, true],
];

/** As printed, with decimal commas, on one row, and wrapped at the card's width. */
const LAYOUTS = [
  (card) => card,
  (card) => card.replace(/(?<=\d)\.(?=\d)/g, ","),
  (card) => card.replaceAll("\n", " "),
  (card) => card.replace(/(?<=\n.{20,}\p{L}) (?=\p{L}{2}.*\n)(?!.{12})/gu, "\n"),
];

describe("a clean card", () => {
  test.each(Object.entries(CLIENTS))("of the %s client reads back with no mark", (_, client) => {
    fc.assert(
      fc.property(
        anyPlainRiven,
        fc.nat(2),
        fc.constantFrom(...LAYOUTS),
        (riven, wording, layOut) => {
          const [reading, ...others] = readAll(layOut(printedCard(riven, { wording, ...client })));
          expect(others).toEqual([]);
          expect(valuesOf(reading)).toEqual(printedOf(riven));
          expect(reading).toMatchObject({
            family: riven.family,
            rank: riven.rank,
            disposition: 1.2,
            masteryRank: riven.mastery,
            rerolls: riven.rerolls,
          });
          expect(markCount(reading)).toBe(0);
          expect([reading.marks.masteryRank, reading.marks.rerolls]).toEqual([
            undefined,
            undefined,
          ]);
        },
      ),
      FEWER,
    );
  });

  test.each([
    ["de", "Soma Critatis\n+178,2 % Krit. Chance\n+142,6 % Krit. Schaden\nMR 9 ↻4"],
    ["fr", "Soma Critatis\n+178,2% de Chances de\nCritique\n+142,6% de Degats Critiques\nPM 9 ↻4"],
    ["ru", "Сома Critatis\n+178.2% шанс крит. урона\n+142.6% крит. урона\n9 УР. М. ↻4"],
    ["th", "Soma Critatis\nโอกาสคริติคอล +178.2%\nความเสียหายคริติคอล +142.6%\nMR 9 ↻4"],
    ["tr", "Soma Critatis\n%+178,2 Kritik Şans\n+%142,6 Kritik Hasar\nSEVİYE 9 ↻4"],
  ])("tells its language, %s, and reads in it", (language, text) => {
    expect(languageOf(lexicon, text)).toBe(language);
    expect(read(text)).toMatchObject({ family: "Soma", masteryRank: 9, rerolls: 4 });
    expect(valuesOf(read(text))).toEqual([
      ["criticalChance", 178.2, false],
      ["criticalDamage", 142.6, false],
    ]);
  });

  test("of the Russian client may have Cyrillic syllables in its name", () => {
    expect(read("[Скана Форти-critaум]")).toMatchObject({
      family: "Skana",
      name: "Forti-critaum",
      nameOrder: ["heavyEfficiency", "criticalChance", "initialCombo"],
    });
  });

  test("among twenty is read, whatever their languages and whether or not they have footers", () => {
    const anyCard = fc.tuple(anyPlainRiven, fc.constantFrom(...Object.values(CLIENTS)));
    const forms = [...LAYOUTS, (card) => card.replace(/\n.*$/, ""), (card) => `18\n${card}`];
    fc.assert(
      fc.property(
        fc.array(anyCard, { minLength: 20, maxLength: 20 }),
        fc.constantFrom(...forms),
        (cards, form) => {
          const text = cards.map(([riven, client]) => form(printedCard(riven, client))).join("\n");
          const { readings, unread } = readText(lexicon, text);
          expect(unread).toEqual([]);
          expect(readings.map((own) => [own.family, valuesOf(own)])).toEqual(
            cards.map(([riven]) => [riven.family, printedOf(riven)]),
          );
        },
      ),
      fewer(15),
    );
  });

  test.each([
    ["CRLF and a BOM", `\uFEFF${SOBEK.replaceAll("\n", "\r\n")}`],
    ["capitals", SOBEK.toUpperCase()],
    ["lower case", SOBEK.toLowerCase()],
    ["decimal commas", SOBEK.replaceAll(".", ",")],
    ["one line", SOBEK.replaceAll("\n", " ")],
    ["blank lines and tabs", SOBEK.replaceAll("\n", " \n\n\t")],
    ["no-break spaces and minus signs", SOBEK.replaceAll(" ", "\u00A0").replace(/-(?=\d)/g, "−")],
    [
      "full width",
      SOBEK.replace(/[!-~]/g, (one) => String.fromCharCode(one.charCodeAt(0) + 0xfee0)),
    ],
  ])("reads the same with %s", (_, text) => {
    expect(valuesOf(read(text))).toEqual(SOBEK_VALUES);
    expect(read(text)).toMatchObject({ family: "Sobek", masteryRank: 9, rerolls: 269 });
    expect(markCount(read(text))).toBe(0);
  });
});

describe("rank and disposition", () => {
  test("an older card keeps its values and gets the disposition they imply", () => {
    const { draft } = scannedDraft(rivens, read(`18\n${SOBEK}`));
    expect(draft.rank).toBe(8);
    // 85.7% is 0.9 to 1.1 times a shotgun's 119.7%, times 0.9375 for the layout.
    expect(draft.disposition).toBeGreaterThan(0.69);
    expect(draft.disposition).toBeLessThan(0.85);
    expect(printedOf(rivenOfDraft(rivens, draft))).toEqual(SOBEK_VALUES);
  });

  test("a rank that only the values suggest is marked, and the drain settles it", () => {
    const card = "Soma Critatis\n+99% Critical Chance\n+79.2% Critical Damage\nMR 9";
    expect(read(card).marks.rank).toBe("doubtful");
    expect(read(`14\n${card}`)).toMatchObject({ rank: 4, disposition: 1.2 });
    expect(read(`14\n${card}`).marks.rank).toBeUndefined();
  });

  test("Show Ranked prints the values of rank 8 under a lower drain", () => {
    const reading = read(
      "16\nSoma Critatis\n+178.2% Critical Chance\n+142.6% Critical Damage\nMR 9",
    );
    expect(reading).toMatchObject({ rank: 8, disposition: 1.2, marks: { rank: "doubtful" } });
  });
});

describe("a misread", () => {
  test.each([
    ["a lost decimal point", "+85.7%", "+857%", 2],
    ["a space for the point", "+85.7%", "+85 7%", 2],
    ["% as 96", "+85.7%", "+85.796", 2],
    ["a lost sign on a recoil buff", "-66.2%", "66.2%", 1],
    ["a lost sign on the curse", "-65.1%", "65.1%", 3],
    ["a garbled label", "Multishot", "Mu1tshor", 2],
  ])("with %s is repaired and marked", (_, right, wrong, position) => {
    const reading = read(SOBEK.replace(right, wrong));
    expect(valuesOf(reading)).toEqual(SOBEK_VALUES);
    expect(marksOf(reading)).toEqual(
      SOBEK_VALUES.map((_, at) => (at === position ? "repaired" : undefined)),
    );
  });

  test("out of range is marked and never clamped", () => {
    const { stats } = read(SOBEK.replace("+85.7%", "+185.7%"));
    expect(stats[2]).toMatchObject({ value: 185.7, mark: "doubtful" });
  });

  test("that drops a buff gets the stat back from the name, with no value", () => {
    const { draft, doubts } = scannedDraft(rivens, read(SOBEK.replace("+85.7% Multishot\n", "")));
    expect(draft.buffs[2]).toEqual({ stat: "multishot", printed: undefined });
    expect(doubts[2]).toBe("missing");
  });

  test("that loses the curse's number warns of a missing line", () => {
    expect(read(SOBEK.replace("-65.1%", "~obl")).marks.layout).toBe("doubtful");
  });
});

test("a padlock locks an ordinary stat, and not a spliced one", () => {
  const lockOf = (text) => scannedDraft(rivens, read(text)).draft.locked;
  expect(lockOf(SOBEK.replace("+85.7%", "θ +85.7%"))).toBe("multishot");
  expect(
    lockOf("Baza Acrieni\n+146.3% Critical Damage\nθ +257.4% Weak Point Damage"),
  ).toBeUndefined();
});

describe("bad text", () => {
  test.each([
    ["suffixNotFound", "WTB anything, pm me"],
    ["suffixNotFound", ""],
    ["tooManyBuffs", SOBEK.replace("-65.1%", "+65.1%")],
    ["veiled", "Rifle Riven Mod\nKill 5 enemies while sliding\n0/5\nVEILED"],
    ["tooLong", SOBEK.padEnd(TEXT_LIMIT + 1)],
  ])("is refused with %s", (problem, text) => {
    expect(readText(lexicon, text)).toEqual({ readings: [], unread: [{ problem }] });
  });

  test("among nineteen good cards is quoted, and the others are read", () => {
    const cards = Array(20).fill(SOBEK).with(7, SOBEK.replace("-65.1%", "+65.1%"));
    const { readings, unread } = readText(lexicon, cards.join("\n"));
    expect(readings.map(valuesOf)).toEqual(Array(19).fill(SOBEK_VALUES));
    expect(unread).toEqual([
      { problem: "tooManyBuffs", text: expect.stringMatching(/^Sobek Croni-zetican.*\+65\.1%/s) },
    ]);
  });

  const pieces = fc.oneof(
    fc.constantFrom(
      ...SOBEK.split(/\b/),
      ..."+-x%.,[]\n\n\n·",
      ..."WTS,p,k,rolls,r,cc,neg,each,:,θ".split(","),
      "段位",
      "暴击伤害",
      "Damage to Corpus",
      "Crita",
      "tis",
    ),
    fc.nat(99999).map(String),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const damaged = fc
    .tuple(
      anyRiven,
      fc.constantFrom(...Object.values(CLIENTS)),
      fc.array(fc.tuple(fc.nat(150), fc.nat(6), pieces)),
    )
    .map(([riven, client, edits]) =>
      edits.reduce(
        (text, [at, length, piece]) => text.slice(0, at) + piece + text.slice(at + length),
        printedCard(riven, client),
      ),
    );
  const listing = fc.record({
    weapon_url_name: fc.constantFrom("skana", "soma", "constructor", ""),
    attributes: fc.array(
      fc.record({
        url_name: fc.constantFrom("recoil", "damage_vs_corpus", "zoom", "?"),
        value: fc.double(),
        positive: fc.boolean(),
      }),
    ),
  });

  test.each([
    ["scraps", fc.array(pieces, { maxLength: 80, size: "max" }).map((all) => all.join(""))],
    ["damaged cards", damaged],
    ["pairs of damaged cards", fc.tuple(damaged, damaged).map((both) => both.join("\n"))],
    [
      "JSON",
      fc.oneof(
        fc.json(),
        listing.map((item) => JSON.stringify(item)),
      ),
    ],
  ])("never throws on %s, and gives the editor only valid drafts", (_, texts) => {
    fc.assert(
      fc.property(texts, (text) => {
        for (const reading of readAll(text) ?? []) {
          const { draft, doubts } = scannedDraft(rivens, reading);
          expect(draft.disposition ?? 1.2).toBeGreaterThanOrEqual(0.5);
          const riven = rivenOfDraft(rivens, draft);
          const isLegal = riven && cardLines(rivens, riven).every(({ isInRange }) => isInRange);
          if (!isLegal) expect(doubts).not.toEqual({});
        }
      }),
      FEWER,
    );
  });
});
