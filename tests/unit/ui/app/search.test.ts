import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { NAME_LANGUAGE_IDS } from "#engine/model/catalogue/languages.ts";
import { matcherOf } from "#ui/game/search/matching.ts";
import { familyEntries } from "#ui/rivens/common/family-picker.tsx";
import { answerOf, openSearch, TABLES } from "../../../search-table.ts";

const ENGLISH = TABLES[0];
const answers = (search, text) => search(text).matches.map(({ item }) => answerOf(item));
const searchOf = async (...given) => (await openSearch(...given)).search;

describe.each(TABLES)("interface in $locale, names in $names", (table) => {
  // Not while the tests are collected, since the language is that of the last search opened.
  let search: (text: string) => unknown;
  beforeAll(async () => {
    search = await searchOf(table);
  });
  test.each(Object.entries(table.queries))("%j finds %s first", (text, answer) =>
    expect(answers(search, text).slice(0, 1)).toEqual([answer]),
  );
});

test("no guess follows a good match", async () => {
  const search = await searchOf(ENGLISH);
  expect(answers(search, "torid incarnon")).toEqual(["Torid"]);
  expect(answers(search, "lex p")).toEqual(["Lex Prime"]);
  expect(answers(search, "baro")).toEqual(["/alerts#trader"]);
  expect(answers(search, "cetus")).toEqual(["/alerts#clock-cetus"]);
  expect(answers(search, "serration").filter((name) => !name.includes("Serration"))).toEqual([]);
  expect(search("qqzzx")).toEqual({ matches: [], problem: "Nothing matches." });
});

test.each([
  ["en", "axi survival", { tier: "Axi", type: "Survival" }],
  ["en", "surv AXI fissure", { tier: "Axi", type: "Survival" }],
  ["en", "sp void cascade", { type: "Void Cascade", isSteelPath: true }],
  ["en", "lith exterminate", { tier: "Lith", type: "Extermination" }],
  ["en", "neo mobile def", { tier: "Neo", type: "Mobile Defense" }],
  ["en", "omnia", { tier: "Omnia" }],
  ["en", "steel path fissure", { isSteelPath: true }],
  ["en", "void storm", { isRailjack: true }],
  ["en", "fissures", undefined],
  ["zh-CN", "钢铁后纪生存裂缝", { tier: "Axi", type: "Survival", isSteelPath: true }],
])("in %s, %j opens the fissures filtered by %j", async (locale, text, filter) => {
  const { link } = (await searchOf({ locale, names: "en" }))(text).matches[0].item;
  expect([link.hash, link.state?.fissures]).toEqual(["fissures", filter]);
});

test("a frame is found by an ability, after what has it in its name", async () => {
  const found = answers(await searchOf(ENGLISH), "mesmer skin");
  expect(found).toEqual(["Mesmer Shield", "Revenant Prime", "Revenant"]);
});

test("a tie goes to what the player opened, then owns, then to the community's choice", async () => {
  const own = { builds: [], loadouts: [], rivens: [], songs: [], tasks: [], itemIds: ["Kuva_Hek"] };
  const first = async (player) => answers(await searchOf(ENGLISH, player), "kuva")[0];
  expect(await first({})).toBe("Kuva Nukor");
  expect(await first({ own })).toBe("Kuva Hek");
  expect(await first({ own, opened: ["Kuva_Kohm", "Kuva_Zarr"] })).toBe("Kuva Kohm");
  expect(answers(await searchOf(ENGLISH, { opened: ["Soma_Prime"] }), "soma")[0]).toBe("Soma");
});

test("mods can be switched off, and Classic adds its clocks", async () => {
  const search = await searchOf(ENGLISH, { searchMods: false, rules: "classic" });
  expect(answers(search, "vital sense")).not.toContain("Vital Sense");
  expect(answers(search, "anomaly")).toEqual(["/alerts#clock-anomaly"]);
});

test("a pasted link opens, and one past a limit is refused", async () => {
  const search = await searchOf(ENGLISH);
  expect(search("https://riven.im/weapon/Hek/50").matches[0].item.link).toMatchObject({
    params: { _splat: "Hek/50" },
  });
  expect(search("a".repeat(20_001)).problem).toContain("20,000");
});

test.each(NAME_LANGUAGE_IDS)("in %s, a name finds an item of that name", async (names) => {
  const { game, search } = await openSearch({ locale: "en", names });
  const all = [
    ...game.catalogue.weapons.map(({ name }) => game.names.item(name)),
    ...game.catalogue.mods.map(game.names.mod),
  ];
  const missed = all
    .filter((_, place) => place % 20 === 0)
    .filter((name) => !answers(search, name).slice(0, 2).includes(name));
  expect(missed).toEqual([]);
});

test("cards and drop places follow the names' language, and our own terms the interface's", async () => {
  const { catalogue, names } = (await openSearch({ locale: "zh-CN", names: "de" })).game;
  const munitions = catalogue.mods.find(({ name }) => name === "Hunter Munitions");
  expect(names.lines(munitions, 5)[0]).toBe(
    "+30 % Chance bei Krit. Treffer Schnitt zu verursachen",
  );
  expect(names.place("Earth/Mantle (Capture), Rotation C")).toMatch(
    /^Erde\/Mantle \((?!Capture).+\), Rotation C$/,
  );
  expect(names.place("Orm Weaver")).toBe("Orm Weaver");
  expect(names.term("Sniper")).toMatch(/\p{Script=Han}/u);
});

test("the riven picker finds a family by any of its weapons, in either language", async () => {
  const { game } = await openSearch({ locale: "en", names: "ru" });
  vi.stubGlobal("document", { documentElement: { lang: "en" } });
  onTestFinished(vi.unstubAllGlobals);
  const match = matcherOf(familyEntries(game), game.names);
  const families = ["кува нюкор", "kuva nukor", "nuk"].map((text) => match(text)[0].item.key);
  expect(families).toEqual(["Nukor", "Nukor", "Nukor"]);
});
