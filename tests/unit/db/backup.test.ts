import { Dexie } from "dexie";
import { describe, expect, test } from "vitest";
import { readAnswer, writeAnswer } from "#db/caches/answers.ts";
import { database } from "#db/database.ts";
import { listAbilityOverrides } from "#db/player/ability-overrides.ts";
import { readChecklist } from "#db/player/checklist.ts";
import { readInventory, writeRank } from "#db/player/inventory.ts";
import { listOwnedItems } from "#db/player/items.ts";
import { latestOf, listRecentBuilds, readConfigs, writeConfig } from "#db/player/last-builds.ts";
import { readEquipped } from "#db/player/loadouts.ts";
import { readPolarities } from "#db/player/polarities.ts";
import { readReminders } from "#db/player/reminders.ts";
import { listCollection, listHistory, writeRemarks } from "#db/player/rivens.ts";
import { listSavedBuilds, saveBuild } from "#db/player/saved-builds.ts";
import { listSchemes } from "#db/player/schemes.ts";
import { OWN_RUN } from "#db/player/simulator.ts";
import { readLastSong } from "#db/player/songs.ts";
import { SETTINGS } from "#db/preferences/settings.ts";
import { WEEK_ROWS } from "#db/preferences/week-rows.ts";
import { joinParts, readBackup, writeBackup } from "#db/sync/backup.ts";
import { listOtherVersions } from "#db/sync/other-versions.ts";
import { readPlayerData, writeEdits } from "#db/sync/player-data.ts";
import { writeUndoably } from "#db/sync/undo.ts";
import { planImport } from "#engine/sync/import.ts";
import { KINDS, keyOf } from "#engine/sync/records.ts";
import { emptyDatabase, fixture, startEachTestEmpty } from "../helpers/devices.ts";

startEachTestEmpty();

const fileData = () => readBackup(fixture("backup-1")).value.data;
const importAs = (mode, file = fileData()) =>
  writeUndoably(KINDS, async () =>
    writeEdits(planImport(await readPlayerData(), file, mode).edits),
  );
const buildNames = async () => (await listSavedBuilds()).map(({ name }) => name);

async function expectBuilds() {
  expect(await listSavedBuilds()).toMatchObject([
    { name: '老枪 "Mk.1"', address: "Retired_Gun/11" },
    { name: "Starter", address: "Braton/181A1C" },
  ]);
  expect(await readConfigs("Braton")).toEqual({
    A: expect.objectContaining({ address: "Braton/11" }),
  });
  expect(await readPolarities("Braton")).toEqual({ slots: ["madurai", null, "naramon"], forma: 2 });
}

async function expectEverything() {
  await expectBuilds();
  expect(await readInventory()).toEqual({ preset: "noPrimed", ranks: { 11: 7, 18: null } });
  expect(await listCollection()).toMatchObject([{ note: "Keep for Eidolons" }]);
  expect(await listHistory()).toHaveLength(1);
  expect((await OWN_RUN.read()).run).toMatchObject({ seed: 7, kuvaSpent: 900 });
  expect(await readReminders()).toMatchObject([{ rule: { kind: "nights", from: 1080 } }]);
  expect(await readLastSong()).toMatchObject({ name: "Lullaby", strums: [{}, { tick: 8 }] });
  expect(await listSchemes("Untitled")).toMatchObject([{ colours: { primary: "#d4a94e" } }]);
  expect(await listAbilityOverrides()).toMatchObject([{ id: "Roar", cost: 60 }]);
  expect(await listOtherVersions()).toMatchObject([{ present: '{"id":"11","rank":7}' }]);
}

// Never edit these fixtures: they are what players have. A new version adds its own.
describe("what earlier versions stored", () => {
  test.each([
    ["database-1", expectBuilds],
    ["database-2", expectEverything],
  ])("%s opens whole, and can be backed up", async (name, check) => {
    const { version, stores, tables } = fixture(name);
    const old = new Dexie("voidsmith");
    old.version(version).stores(stores);
    for (const [table, records] of Object.entries(tables)) await old.table(table).bulkPut(records);
    old.close();
    await check();
    const answer = { question: "Braton", best: "Braton/11", standing: "found", byElement: [] };
    await writeAnswer("Braton", answer);
    expect([database.backendDB().version / 10, await readAnswer("Braton")]).toEqual([5, answer]);
    expect(writeBackup(await readPlayerData(), 0).leftOut).toBe(0);
  });

  test("backup-2 imports whole", async () => {
    await importAs("replace", readBackup(fixture("backup-2")).value.data);
    await expectEverything();
    expect(await listOwnedItems()).toMatchObject([
      { id: "Kuva_Hek", bonusElement: { type: "heat", value: 0.6 } },
    ]);
    expect((await readPolarities("Kuva_Hek")).lacks).toEqual(["exilusAdapter"]);
    expect(await readEquipped()).toMatchObject({
      name: "Sample",
      pieces: { frame: { config: "A" }, primary: { address: "Braton/12" } },
      switches: { Roar: false },
    });
  });

  test("backup-3 has ticks and tasks, and a file of that version must have their tables", async () => {
    const file = fixture("backup-3");
    await importAs("replace", readBackup(file).value.data);
    expect(await readChecklist()).toMatchObject({
      ticks: [{ id: "archonHunt" }, { id: "task t1" }],
      tasks: [{ id: "t1", name: "Netracells", repeat: "weekly" }],
    });
    expect(await WEEK_ROWS.read()).toMatchObject({ darvo: false });
    delete file.tables.tasks;
    expect(readBackup(file).problem).toEqual({ kind: "damaged", path: "tables.tasks" });
  });

  test("backup-1 imports whole, and an export reads back the same", async () => {
    await importAs("replace");
    await expectEverything();
    expect(await SETTINGS.read()).toMatchObject({ theme: "light", reminderMinutes: 10 });
    const {
      texts: [text],
    } = writeBackup(await readPlayerData(), 86_400_000);
    expect(readBackup(JSON.parse(text)).value).toEqual({ createdAt: 86_400_000, data: fileData() });
  });
});

test("every table is either backed up or known to be a cache or the device's own", () => {
  const others = database.tables.map(({ name }) => name).filter((name) => !KINDS.includes(name));
  const known = [
    "files",
    "feeds",
    "rivenPrices",
    "sharedImages",
    "announced",
    "account",
    "ledger",
    "answers",
    "suggestions",
    "appraisals",
    "rankings",
  ];
  expect(known).toEqual(expect.arrayContaining(others));
});

describe("configs", () => {
  async function writeAll() {
    await writeConfig("Braton", "A", "Braton/10", 1);
    await writeConfig("Lex", "B", "Lex", 2);
    await writeConfig("Braton", "C", "Braton/12", 3);
    await writeConfig("Braton", "B", "Braton/11", 4);
  }
  const BRATON = {
    A: { address: "Braton/10" },
    B: { address: "Braton/11" },
    C: { address: "Braton/12" },
  };

  test("are kept apart, and an item is listed once, with the one edited last", async () => {
    await writeAll();
    expect(await readConfigs("Braton")).toMatchObject(BRATON);
    expect([await readConfigs("Braton"), await readConfigs("Hek")].map(latestOf)).toEqual([
      "B",
      "A",
    ]);
    expect(await listRecentBuilds(2)).toMatchObject([{ address: "Braton/11" }, { address: "Lex" }]);
  });

  test("come back from a backup on a new device", async () => {
    await writeAll();
    const {
      texts: [text],
    } = writeBackup(await readPlayerData(), 0);
    await emptyDatabase();
    expect(await readConfigs("Braton")).toEqual({});
    await importAs("replace", readBackup(JSON.parse(text)).value.data);
    expect(await readConfigs("Braton")).toMatchObject(BRATON);
    expect(Object.keys(await readConfigs("Lex"))).toEqual(["B"]);
  });
});

describe("importing over other data", () => {
  async function diverge() {
    await importAs("replace");
    await saveBuild({ weaponId: "Braton", name: "Starter", address: "Braton/11" });
    await saveBuild({ weaponId: "Lex", name: "Mine", address: "Lex" });
    await writeRemarks((await listCollection())[0].id, { note: "Sell" });
    await database.table("songs").clear();
    await SETTINGS.change({ theme: "system", bigScreen: true });
  }

  test("a merge keeps both versions, and a second one adds nothing", async () => {
    await diverge();
    expect(planImport(await readPlayerData(), fileData(), "merge").tallies).toEqual([
      { kind: "savedBuilds", added: 0, different: 1, removed: 0 },
      { kind: "rivens", added: 0, different: 1, removed: 0 },
      { kind: "songs", added: 1, different: 0, removed: 0 },
      { kind: "settings", added: 0, different: 1, removed: 0 },
    ]);
    await importAs("merge");
    expect((await buildNames()).sort()).toEqual(["Mine", "Starter", "Starter (2)", '老枪 "Mk.1"']);
    expect(await SETTINGS.read()).toMatchObject({ theme: "system", bigScreen: true });
    expect((await listOtherVersions()).map(({ text }) => JSON.parse(text))).toMatchObject([
      { rank: 10 },
      { note: "Keep for Eidolons" },
      { value: "light" },
    ]);
    expect((await importAs("merge")).count).toBe(0);
  });

  test("a replacement leaves only the file's, and can be undone", async () => {
    await diverge();
    const before = await readPlayerData();
    const { undo } = await importAs("replace");
    await expectEverything();
    expect(await SETTINGS.read()).toMatchObject({ theme: "light", bigScreen: false });
    expect(await undo()).toBe(0);
    expect(await readPlayerData()).toEqual(before);
    expect(await SETTINGS.read()).toMatchObject({ theme: "system", bigScreen: true });
  });

  test("its Undo spares what was made or changed since", async () => {
    const { undo } = await importAs("merge");
    await saveBuild({ weaponId: "Braton", name: "Starter", address: "Braton/12" });
    await saveBuild({ weaponId: "Lex", name: "Later", address: "Lex" });
    expect(await undo()).toBe(1);
    expect((await listSavedBuilds()).map(({ address }) => address).sort()).toEqual([
      "Braton/12",
      "Lex",
    ]);
    expect(await listCollection()).toEqual([]);
  });

  test("a write that fails half way changes nothing", async () => {
    await diverge();
    const before = await readPlayerData();
    const unstorable = new Map(fileData()).set(keyOf("songs", "keyless"), "{}");
    await expect(importAs("replace", unstorable)).rejects.toThrow();
    expect(await readPlayerData()).toEqual(before);
  });
});

test.each([
  [(file) => Object.assign(file, { version: 4 }), { kind: "newer" }],
  [(file) => Object.assign(file, { format: "voidsmith-skills" }), { kind: "notBackup" }],
  [({ tables }) => delete tables.songs, { path: "tables.songs" }],
  [({ tables }) => Object.assign(tables, { account: [] }), { path: "tables.account" }],
  [({ tables }) => tables.rivens.push(null), { path: "tables.rivens.1" }],
  [({ tables }) => tables.songs.push(tables.songs[0]), { path: "tables.songs.1.id" }],
  [({ tables }) => delete tables.savedBuilds[1].address, { path: "tables.savedBuilds.1.address" }],
  [({ tables }) => Object.assign(tables.otherVersions[0], { text: "{" }), { kind: "damaged" }],
])("a spoilt file is refused with its cause (%#)", (spoil, problem) => {
  const file = fixture("backup-1");
  spoil(file);
  expect(readBackup(file)).toMatchObject({ ok: false, problem });
});

test("a damaged record on the device does not spoil the backup", async () => {
  await writeRank("11", 3);
  await writeRank("18", Number.MAX_VALUE);
  const {
    texts: [text],
    leftOut,
  } = writeBackup(await readPlayerData(), 0);
  expect([leftOut, readBackup(JSON.parse(text)).value.data.size]).toEqual([1, 1]);
});

test("data over the limit of a file goes out in parts, which import alone or together", () => {
  const data = new Map(fileData());
  for (let id = 0; id < 60; id++) {
    const build = {
      address: "Lex",
      id: `${id}`,
      name: "老枪".repeat(40),
      updatedAt: 1,
      weaponId: "Lex",
    };
    data.set(keyOf("savedBuilds", build.id), JSON.stringify(build));
  }
  const partsAt = (now) => writeBackup(data, now, 6000).texts;
  const read = (texts) => joinParts(texts.map((text) => readBackup(JSON.parse(text)).value));
  const texts = partsAt(1000);
  expect(Math.max(...texts.map((text) => Buffer.byteLength(text)))).toBeLessThanOrEqual(6000);
  expect(read(texts.toReversed()).value).toEqual({ createdAt: 1000, data });
  expect(read([texts[0], ...texts.slice(0, -1)]).value.part).toEqual({
    number: 1,
    of: texts.length,
  });
  expect(read([texts[0], partsAt(2000)[1]]).problem).toEqual({ kind: "mixed" });
});
