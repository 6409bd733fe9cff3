import { describe, expect, onTestFinished, test, vi } from "vitest";
import { database } from "#db/database.ts";
import { readFirstPaint, writeFirstPaint } from "#db/local/first-paint.ts";
import { latestItemStarting, listRecentBuilds, writeConfig } from "#db/player/last-builds.ts";
import { deleteSavedBuild, listSavedBuilds, saveBuild } from "#db/player/saved-builds.ts";
import { keepScheme, listSchemes } from "#db/player/schemes.ts";
import { LAYOUT_ODDS } from "#db/player/simulator.ts";
import { addressesIn, COMPARED } from "#db/preferences/compared.ts";
import { EVENTS_PAGE } from "#db/preferences/events-page.ts";
import { SETTINGS } from "#db/preferences/settings.ts";
import { withReconnect } from "#db/reconnect.ts";
import { familyOfItem } from "#engine/model/items/item-family.ts";
import { withDistinctNames } from "#engine/sync/namesakes.ts";
import { catalogue } from "../helpers/builds.ts";
import { fixture, startEachTestEmpty } from "../helpers/devices.ts";

startEachTestEmpty();

const restart = () => database.close({ disableAutoOpen: false });
const namesIn = (rows) => rows.map(({ name }) => name).sort();

describe("settings that version 1 of local storage held", () => {
  async function startFromRelease() {
    // A sync in the background has changed the platform since the two last agreed.
    await SETTINGS.change({ theme: "system", bigScreen: true, platform: "xb1" });
    restart();
    for (const [key, text] of Object.entries(fixture("local-storage-1")))
      localStorage.setItem(key, text);
  }

  test("move into the database, and the later change of each wins", async () => {
    await startFromRelease();
    expect(readFirstPaint()).toMatchObject({ theme: "light", lang: "zh-TW" });
    expect(await SETTINGS.read()).toMatchObject({
      theme: "light",
      bigScreen: false,
      rules: "classic",
      platform: "xb1",
      reminderMinutes: 10,
      lang: "zh-TW",
    });
    expect(addressesIn((await COMPARED.read()).compared)).toEqual(["Braton/11", "Lex"]);
  });

  test("move once: the first paint's copy never overwrites the database", async () => {
    await startFromRelease();
    await SETTINGS.change({ theme: "night", rules: "current", lang: undefined });
    writeFirstPaint({ ...SETTINGS.defaults, theme: "system", lang: "zh-CN" });
    restart();
    expect(await SETTINGS.read()).toMatchObject({
      theme: "night",
      rules: "current",
      lang: undefined,
    });
  });
});

describe("a preference", () => {
  const preferences = () => database.table("preferences");

  test("changes only the fields named, as they are stored, and keeps those of a later version", async () => {
    await preferences().put({ id: "eventsPage", value: { format: 1, hidden: ["news"], later: 7 } });
    await Promise.all([
      EVENTS_PAGE.change({ keepsAwake: true }),
      EVENTS_PAGE.change(({ hidden }) => ({ hidden: [...hidden, "sortie"] })),
    ]);
    expect((await preferences().get("eventsPage")).value).toEqual({
      format: 1,
      order: [],
      hidden: ["news", "sortie"],
      fissures: {},
      keepsAwake: true,
      later: 7,
    });
  });

  test("resets only the field that has a bad value", async () => {
    await preferences().put({ id: "rerollLayouts", value: { threeBuffs: 7, curse: 0 } });
    expect(await LAYOUT_ODDS.read()).toEqual({ threeBuffs: 0.5, curse: 0 });
  });
});

describe("a lost connection", () => {
  function failing(name) {
    const [lost, { put }] = [database.backendDB(), IDBObjectStore.prototype];
    const spy = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (...given) {
      if (this.transaction.db === lost) throw new DOMException("Connection lost.", name);
      return put.apply(this, given);
    });
    onTestFinished(() => spy.mockRestore());
  }
  const saveAs = (name) => saveBuild({ weaponId: "Lex", name, address: "Lex" });

  test("is opened again, once, for all the work that failed on it", async () => {
    await saveAs("Before");
    failing("UnknownError");
    await expect(saveAs("Never")).rejects.toThrow("lost");
    await Promise.all(["One", "Two"].map((name) => withReconnect(() => saveAs(name))));
    expect(namesIn(await listSavedBuilds())).toEqual(["Before", "One", "Two"]);
  });

  test("is not opened again for a full disk", async () => {
    await saveAs("Before");
    failing("QuotaExceededError");
    await expect(withReconnect(() => saveAs("One"))).rejects.toMatchObject({
      name: "QuotaExceededError",
    });
  });
});

describe("rows of one name", () => {
  const fromDevices = (...addresses) =>
    database.savedBuilds.bulkPut(
      addresses.map((address, id) => ({
        id: `${id}`,
        weaponId: "Lex",
        name: "Viral",
        address,
        updatedAt: id,
      })),
    );

  test("are numbered alike in any order, past the numbers in use", () => {
    const rows = ["Viral", "viral", "Viral (2)", "Viral"].map((name, id) => ({
      id: `${id}`,
      name,
    }));
    expect(withDistinctNames(rows).map(({ name }) => name)).toEqual([
      "Viral",
      "viral (3)",
      "Viral (2)",
      "Viral (4)",
    ]);
    expect(withDistinctNames(rows.toReversed()).toReversed()).toEqual(withDistinctNames(rows));
  });

  test("builds from two devices are told apart, and each is replaced by the name that it shows", async () => {
    await fromDevices("Lex/11", "Lex/12");
    await saveBuild({ weaponId: "Lex", name: "viral (2)", address: "Lex/13" });
    expect(await listSavedBuilds("Lex")).toMatchObject([
      { name: "viral (2)", address: "Lex/13" },
      { name: "Viral", address: "Lex/11" },
    ]);
  });

  test("the older build keeps its name, and no number moves with a save or a deletion", async () => {
    await fromDevices("Lex/11", "Lex/12", "Lex/13");
    await database.savedBuilds.update("0", { updatedAt: 9 });
    expect(await saveBuild({ weaponId: "Lex", name: "Viral", address: "Lex/14" })).toMatchObject({
      id: "1",
    });
    await deleteSavedBuild("1");
    expect(await listSavedBuilds()).toMatchObject([
      { name: "Viral (3)", address: "Lex/11" },
      { name: "Viral (2)", address: "Lex/13" },
    ]);
  });

  test("one build saved on two devices is listed and deleted as one", async () => {
    await fromDevices("Lex/11", "Lex/11");
    const rows = await listSavedBuilds();
    expect(namesIn(rows)).toEqual(["Viral"]);
    await deleteSavedBuild(rows[0].id);
    expect(await listSavedBuilds()).toEqual([]);
  });

  test("an edited scheme replaces its saved self, and a friend's or a nameless one replaces nothing", async () => {
    const keep = (name, primary, isOwn = true) =>
      keepScheme({ name, colours: { primary } }, "Untitled", isOwn);
    await keep("Red", "#ff0000");
    expect(await keep("red ", "#ee0000")).toEqual({ name: "Red", isReplaced: true });
    for (const _ of [1, 2]) await keep("Red", "#ff0000", false);
    for (const colour of ["#000001", "#000002", "#000002"]) await keep("", colour);
    const rows = (await listSchemes("Untitled")).map(
      ({ name, colours }) => `${name} ${colours.primary}`,
    );
    expect(rows.sort()).toEqual([
      "Red #ee0000",
      "Red (2) #ff0000",
      "Untitled #000001",
      "Untitled (2) #000002",
    ]);
  });
});

test("a modular item keeps its saved builds and its one Recent row, whatever its other parts", async () => {
  const [strike, other] = catalogue.parts.strikes.map(({ id }) => `ZAW-${id}`);
  const ids = [`${strike}-a-a`, `${strike}-b-a`, `${other}-a-a`, "Lex", "Lex_Prime"];
  for (const [at, weaponId] of ids.entries())
    await saveBuild({ weaponId, name: `${at}`, address: weaponId });
  expect(namesIn(await listSavedBuilds(`${strike}-c-c`))).toEqual(["0", "1"]);
  expect(namesIn(await listSavedBuilds("Lex"))).toEqual(["3"]);
  expect(await latestItemStarting(familyOfItem(ids[2]))).toBe(ids[2]);
  for (const [at, id] of ids.entries()) await writeConfig(id, "A", id, at);
  expect((await listRecentBuilds(9)).map(({ address }) => address)).toEqual(
    ids.slice(1).toReversed(),
  );
});
