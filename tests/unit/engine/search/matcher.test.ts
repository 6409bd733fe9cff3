import fc from "fast-check";
import { expect, test } from "vitest";
import { pinyinInitials, wordsOf } from "#engine/search/fold.ts";
import { indexed } from "#engine/search/indexing.ts";
import { createMatcher } from "#engine/search/matcher.ts";

const matcherOf = (...names) =>
  createMatcher(
    names.map((name) => indexed({ name, alias: "", tags: "" }, {})),
    {},
    () => 0,
  );
const found = (match, text) => match(text).map(({ item }) => item.name);
const marked = (name, text) =>
  matcherOf(name)(text)[0].spans.name.map((span) => name.slice(...span));

test.each([
  ["Лёд", "лед"],
  ["Stoß", "STOSS"],
  ["Przepływ", "przeplyw"],
  ["İgnis", "ıgnis"],
  ["Cámara", "ｃａｍａｒａ"],
  ["Hell’s", "hel\u200bls"],
  ["마이퀘", "ㅁㅏㅇㅣㅋㅜㅔ"],
])("%s reads as %s", (name, typed) => expect(wordsOf(typed, {})).toEqual(wordsOf(name, {})));

test("the order is exact, whole word, prefix, a later word's prefix, inside a word", () => {
  const order = ["Flow", "Primed Flow", "Flowing Strike", "Wild Flower", "Overflow"];
  expect(found(matcherOf(...order.toReversed(), "Flaw"), "flow")).toEqual(order);
});

test("each typed word needs a word of its own", () => {
  expect(found(matcherOf("Soma Prime", "Pyrana Prime"), "prime p")).toEqual(["Pyrana Prime"]);
});

test("the marks are on the name as it is shown", () => {
  expect(marked("Soma Prime", "p soma")).toEqual(["Soma", "P"]);
  expect(marked("Jäger: Stoß", "stoss jag")).toEqual(["Jäg", "Stoß"]);
  expect(marked("镀层 分裂膛室", "膛室")).toEqual(["膛室"]);
  expect(marked("Serration", "seration")).toEqual(["Serration"]);
});

test("a label has pinyin initials", () => {
  expect(["设置", "备份", "虚空裂缝"].map(pinyinInitials)).toEqual(["sz", "bf", "xklf"]);
});

test("any name that a player can give finds itself", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme", maxLength: 8 }), (text) => {
      const name = `${text} build`;
      const [match] = matcherOf("Other", name)(name);
      expect(match.item.name).toBe(name);
      expect(match.spans.name.flat().every((place) => place <= name.length)).toBe(true);
    }),
  );
});
