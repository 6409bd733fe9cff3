import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { database } from "#db/database.ts";
import { deleteSavedBuild, listSavedBuilds, saveBuild } from "#db/player/saved-builds.ts";
import { writeUndoably } from "#db/sync/undo.ts";
import { POLARITIES, WEAPON_CATEGORIES } from "#engine/model/catalogue/types.ts";
import { DAMAGE_TYPES } from "#engine/model/effects/damage-types.ts";
import { formatDamage } from "#ui/game/labels/format-figure.ts";
import { createMatcher, searchable } from "#ui/game/search/matching.ts";
import { formatChange, formatNumber } from "#ui/shared/i18n/format.ts";
import { matchLocale } from "#ui/shared/i18n/locales.ts";
import { glyphFor, UNKNOWN_GLYPH } from "#ui/shared/icons/glyphs.ts";
import { createHistory } from "#ui/shared/undo/history.ts";

test("saved builds: several for a weapon, a name replaces its namesake, and a deletion can be undone", async () => {
  await saveBuild({ weaponId: "Hek", name: "Viral", address: "Hek/50" });
  await saveBuild({ weaponId: "Hek", name: "Crit", address: "Hek/51" });
  await saveBuild({ weaponId: "Lex", name: "Viral", address: "Lex/90" });
  const replaced = await saveBuild({ weaponId: "Hek", name: "viral", address: "Hek/52" });
  const addresses = async (weaponId) =>
    (await listSavedBuilds(weaponId)).map(({ address }) => address).sort();
  expect(await addresses("Hek")).toEqual(["Hek/51", "Hek/52"]);

  const { undo } = await writeUndoably(["savedBuilds"], () => deleteSavedBuild(replaced.id));
  expect(await addresses(undefined)).toEqual(["Hek/51", "Lex/90"]);
  await undo();
  expect(await addresses("Hek")).toEqual(["Hek/51", "Hek/52"]);
  await database.delete({ disableAutoOpen: false });
});

test("history: one gesture is one step, and a new edit drops what was undone", () => {
  const history = createHistory({ rank: 0 });
  for (const rank of [1, 2, 3]) history.push({ rank }, "slider");
  history.push({ rank: 4 });
  history.undo();
  expect(history.present()).toEqual({ rank: 3 });
  history.push({ rank: 5 }, "slider");
  history.redo();
  expect(history.state.steps).toEqual([{ rank: 0 }, { rank: 3 }, { rank: 5 }]);
});

test("icons: each thing has its own, aliases ignore case, and an unknown name gets the default", () => {
  const glyphs = [...DAMAGE_TYPES, ...POLARITIES, ...WEAPON_CATEGORIES].map(glyphFor);
  expect(new Set([...glyphs, UNKNOWN_GLYPH]).size).toBe(glyphs.length + 1);
  expect(
    [
      "O",
      "r",
      "-",
      "y",
      "t",
      "d",
      "=",
      "w",
      "Infestation",
      "corrupted",
      "PRIME",
      "fissure",
      "vaulted",
    ].map(glyphFor),
  ).toEqual(
    [
      "koneksi",
      "madurai",
      "naramon",
      "penjaga",
      "unairu",
      "vazarin",
      "zenurik",
      "umbra",
      "infested",
      "orokin",
      "orokin",
      "void",
      "void",
    ].map(glyphFor),
  );
  expect(["nope", "constructor"].map(glyphFor)).toEqual([UNKNOWN_GLYPH, UNKNOWN_GLYPH]);
});

test("language tags", () => {
  expect(
    ["en-GB", "zh", "zh-SG", "zh-HK", "zh-Hant", "zh-Hans-HK", "ZH_cy", "fr", null].map(
      matchLocale,
    ),
  ).toEqual(["en", "zh-CN", "zh-CN", "zh-TW", "zh-TW", "zh-CN", "zh-CY", undefined, undefined]);
});

test("search: by name, alias, initials and a slip of the thumb, with the match marked", () => {
  const match = createMatcher([
    searchable("Aksomati", undefined),
    searchable("Soma Prime", { name: "月神 Prime", initials: "ysp" }),
    searchable("Soma", undefined),
  ]);
  const first = (text) => match(text)[0]?.item.name;
  expect(["soma", " ＳＯＭＡ  Ｐ", "月神", "ysp", "aksomti", "zzzz"].map(first)).toEqual([
    "Soma",
    "月神 Prime",
    "月神 Prime",
    "月神 Prime",
    "Aksomati",
    undefined,
  ]);
  expect(match("soma p")[0].spans).toMatchObject({ alias: [[0, 6]] });
});

test("numbers", () => {
  expect([
    formatDamage(1648.32),
    formatDamage(93120.08),
    formatNumber(1.005),
    formatNumber(-0.001),
    formatNumber(1234.5678, 3),
  ]).toEqual(["1,648.3", "93,120", "1.01", "0", "1,234.568"]);
  expect([0.574, -0.2, 1.65, 395].map(formatChange)).toEqual(["+57.4%", "−20%", "+165%", "×396"]);
});
