import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "#engine/shared/time.ts";
import { nextArbitrations, readArbitrations } from "#engine/world/arbitrations.ts";
import { currentEntries, isAhead, isStale, withKeptSections } from "#engine/world/current.ts";
import { CYCLE_IDS, KNOWN_DAWN, stretchAt, stretchesAfter } from "#engine/world/cycles.ts";
import { fissureChoices, listFissures, quickestFirst } from "#engine/world/fissures.ts";
import { translate } from "#engine/world/names.ts";
import { phaseAt } from "#engine/world/phases.ts";
import { isPollDue } from "#engine/world/polling.ts";
import { FEED_KEYS, readWorldState } from "#net/world/read-world-state.ts";
import { readGameTables } from "../../../../scripts/catalogue/game-tables.ts";
import { worldNameFiles } from "../../../../scripts/catalogue/world-names.ts";
import { worldFeed } from "../../../../scripts/mocks/world-feed.ts";
import { fromRawFeed } from "../../../../src/server/feeds/raw-feed.ts";

const NOW = Date.UTC(2027, 0, 1, 12);
const clock = (time) => new Date(time).toISOString().slice(11, 19);

describe("clocks", () => {
  // The first row is of a recorded reply of the public feed.
  test.each([
    ["2026-03-21T00:07:39Z", -2016, "day", "01:01:17", "01:51:17", "00:13:28", "fear", "grineer"],
    ["2026-12-25T00:00:00Z", 662, "night", "23:11:03", "00:01:03", "00:13:28", "envy", "grineer"],
    ["2027-01-01T12:00:00Z", 735, "day", "13:39:41", "14:29:41", "12:13:28", "envy", "corpus"],
  ])("at %s", (moment, day, state, nightfall, dawn, warmsUp, mood, faction) => {
    const at = (cycle) => stretchAt(cycle, Date.parse(moment));
    const night = state === "night" ? at("cetus") : stretchAt("cetus", at("cetus").end);
    expect(at("cetus").state).toBe(state);
    expect([clock(night.start), clock(night.end)]).toEqual([nightfall, dawn]);
    expect(at("earth")).toEqual({ ...at("cetus"), cycle: "earth" });
    expect(at("cambion")).toMatchObject({
      state: state === "day" ? "fass" : "vome",
      end: at("cetus").end,
    });
    expect([at("vallis").state, clock(at("vallis").end)]).toEqual(["cold", warmsUp]);
    expect(at("duviri").state).toBe(mood);
    expect(at("zariman")).toMatchObject({ number: day, state: faction, end: night.end });
  });

  test("stretches follow each other with no gap, and hold the time asked for", () => {
    const time = fc.integer({ min: 0, max: Date.UTC(2100, 0) });
    fc.assert(
      fc.property(fc.constantFrom(...CYCLE_IDS), time, (cycle, now) => {
        const { start, end, state } = stretchAt(cycle, now);
        const [next] = stretchesAfter({ cycle }, now, 1);
        expect(start <= now && now < end).toBe(true);
        expect(next.start).toBe(end);
        expect(next.state).not.toBe(state);
        expect(stretchAt(cycle, end)).toEqual(next);
      }),
    );
  });

  test("any dawn from the feed moves the clock, and nights keep their numbers", () => {
    const usual = stretchAt("cetus", NOW + HOUR);
    const dawn = stretchAt("cetus", NOW + 40 * DAY + 30 * MINUTE);
    const moved = stretchAt(
      "cetus",
      NOW + HOUR,
      (dawn.state === "day" ? dawn.start : dawn.end) + 90 * SECOND,
    );
    expect(moved.number).toBe(usual.number);
    expect(Math.abs(moved.end - usual.end - 90 * SECOND)).toBeLessThanOrEqual(1);
    expect(stretchAt("vallis", NOW, KNOWN_DAWN + MINUTE)).toEqual(stretchAt("vallis", NOW));
  });

  test.each([
    ["cetus", "day", [5581, 5580, 5220, 4080, 600, 180], "dawn sunrise morning day dusk sunset"],
    ["vallis", "cold", [801, 800, 334], "cold freezing cold"],
  ])("the phases of %s, by the seconds left", (cycle, state, seconds, phases) => {
    const [stretch] = stretchesAfter({ cycle, state }, NOW, 1);
    expect(seconds.map((left) => phaseAt(stretch, stretch.end - left * SECOND)).join(" ")).toBe(
      phases,
    );
  });

  test("the Classic clocks: four hours of night in eight, and an anomaly for 30 minutes in 165", () => {
    const lengths = (cycle, state) => {
      const [first, second] = stretchesAfter({ cycle, state }, NOW, 2);
      return [first.end - first.start, second.start - first.start].map((length) => length / SECOND);
    };
    expect(lengths("classicEarth", "night")).toEqual([14_400, 28_800]);
    expect(lengths("anomaly", "present")).toEqual([1800, 9900]);
  });
});

describe("the feed", () => {
  const state = readWorldState(worldFeed(NOW));
  const damaged = ({ sections }) => Object.keys(sections).filter((id) => sections[id].isDamaged);

  test("its quirks are read past", () => {
    expect(damaged(state)).toEqual([]);
    expect(clock(state.dawn)).toBe("14:29:41");
    const { invasions, bounties, news, alerts } = state.sections;
    expect(invasions.entries).toMatchObject([{ id: "siege", progress: 0.625 }]);
    expect(bounties.entries).toMatchObject([
      { jobs: [{ standing: 1400, rewards: [], only: undefined }, { only: "day" }] },
    ]);
    expect(news.entries[0].date).toBeUndefined();
    expect(alerts.entries[0].rewards).toEqual([
      { item: "Forma Blueprint", count: 1 },
      { item: "Credits", count: 10_000 },
    ]);
  });

  test("whatever one section turns into, the others are untouched", () => {
    fc.assert(
      fc.property(fc.constantFrom(...Object.keys(FEED_KEYS)), fc.jsonValue(), (id, junk) => {
        const { sections } = readWorldState({ ...worldFeed(NOW), [FEED_KEYS[id]]: junk });
        expect({ ...sections, [id]: null }).toEqual({ ...state.sections, [id]: null });
        expect(sections[id].entries).toEqual([]);
      }),
    );
  });

  test("an unreadable section keeps its last good copy, which ages from its own date", () => {
    const broken = (time) =>
      readWorldState({ ...worldFeed(time), invasions: "changed", alerts: [] });
    const later = withKeptSections(
      broken(NOW + 8 * DAY),
      withKeptSections(broken(NOW + DAY), state),
    );
    expect(later.sections.invasions).toEqual({
      ...state.sections.invasions,
      isDamaged: true,
      keptFrom: NOW,
    });
    expect(later.sections.alerts.entries).toEqual([]);
    expect(currentEntries(later, "invasions", NOW + 8 * DAY)).toEqual([]);
  });

  test("an unreadable entry is reported, and its last good copy stands in until that ends", () => {
    const feed = worldFeed(NOW);
    feed.fissures[0].expiry = "+275760-09-13T00:00:00.000Z";
    const read = readWorldState(feed);
    expect([damaged(read), read.sections.fissures.entries.length]).toEqual([["fissures"], 3]);
    const idsIn = ({ sections }) => sections.fissures.entries.map(({ id }) => id).sort();
    expect(idsIn(withKeptSections(read, state))).toEqual(idsIn(state));
    expect(idsIn(withKeptSections({ ...read, timestamp: NOW + DAY }, state))).toEqual(idsIn(read));
  });

  test.each([null, [], "text", { timestamp: "2027-01-01T12:00:00Z", error: "starting" }])(
    "%j is no world state",
    (json) => expect(readWorldState(json)).toBeUndefined(),
  );

  test.each(["javascript:alert(1)", " JaVaScRiPt:1", "data:text/html,a", "//example.com", ""])(
    "%j is no link",
    (link) => {
      const { news } = readWorldState({
        ...worldFeed(NOW),
        news: [{ id: "a", message: "A", link }],
      }).sections;
      expect(news.entries).toEqual([{ id: "a", titles: { en: "A" } }]);
    },
  );

  test("an old copy loses what has ended, and says that it is old", () => {
    const left = (id, after) => currentEntries(state, id, NOW + after).length;
    expect([left("fissures", 10 * MINUTE - 1), left("fissures", 10 * MINUTE)]).toEqual([4, 3]);
    expect([left("sortie", DAY), left("invasions", DAY), left("invasions", 8 * DAY)]).toEqual([
      0, 1, 0,
    ]);
    expect([isStale(state, NOW + 6 * MINUTE), isStale(state, NOW + HOUR)]).toEqual([false, true]);
    expect([isAhead(state, NOW - SECOND), isAhead(state, NOW - HOUR)]).toEqual([false, true]);
  });

  test("fissures are filtered and sorted, and a new tier can be chosen", () => {
    const nodes = (filter) =>
      listFissures(state.sections.fissures.entries, filter).map(({ node }) => node.split(" ")[0]);
    expect(nodes({})).toEqual(["Hepit", "Nu-gua", "Apollo", "Mot"]);
    expect(nodes({ tier: "Axi", isSteelPath: false })).toEqual(["Mot"]);
    expect(nodes({ isRailjack: true, type: undefined })).toEqual(["Nu-gua"]);
    expect(fissureChoices([{ tier: "Tau" }, { tier: "Axi" }]).tiers.slice(-2)).toEqual([
      "Omnia",
      "Tau",
    ]);
  });

  test("Home's fissures start with the quick missions, and end with Railjack", () => {
    const listed = [
      { tier: "Lith", type: "Extermination", isRailjack: true },
      { tier: "Lith", type: "Defense" },
      { tier: "Meso", type: "Rescue" },
      { tier: "Axi", type: "Capture" },
    ];
    expect(quickestFirst(listed).map((fissure) => listed.indexOf(fissure))).toEqual([2, 3, 1, 0]);
  });

  test("the game's own feed is read as the public one is", () => {
    const date = (time) => ({ $date: { $numberLong: String(time) } });
    const timed = { _id: { $oid: "a" }, Activation: date(NOW), Expiry: date(NOW + HOUR) };
    const raw = {
      Time: NOW / SECOND,
      ActiveMissions: [
        {
          ...timed,
          Node: "SolNode409",
          MissionType: "MT_SURVIVAL",
          Modifier: "VoidT4",
          Hard: true,
        },
      ],
      VoidStorms: [{ ...timed, Node: "CrewBattleNode533", ActiveMissionTier: "VoidT2" }],
      Invasions: [
        {
          ...timed,
          Node: "SolNode9999",
          Faction: "FC_INFESTATION",
          DefenderFaction: "FC_CORPUS",
          AttackerReward: [],
          DefenderReward: {
            countedItems: [
              { ItemType: "/Lotus/Types/Items/Research/EnergyComponent", ItemCount: 3 },
            ],
          },
          Count: -7500,
          Goal: 30_000,
          Completed: false,
        },
      ],
      Alerts: "changed",
      SyndicateMissions: [
        {
          ...timed,
          Tag: "CetusSyndicate",
          Jobs: ["Eidolon/Jobs/Narmer/A", "Venus/Jobs/Narmer/B", "Eidolon/Jobs/C"].map((path) => ({
            jobType: `/Lotus/Types/Gameplay/${path}`,
            minEnemyLevel: 50,
            maxEnemyLevel: 70,
            xpAmounts: [800],
          })),
        },
      ],
    };
    const { fissures, invasions, alerts, bounties } = readWorldState(
      fromRawFeed(raw, readGameTables),
    ).sections;
    expect(fissures.entries).toMatchObject([
      { node: "Mot (Void)", type: "Survival", tier: "Axi", isSteelPath: true, expiry: NOW + HOUR },
      { node: "Nodo Gap (Saturn)", type: "Skirmish", tier: "Meso", isRailjack: true },
    ]);
    expect(invasions.entries).toMatchObject([
      {
        node: "Sol Node 9999",
        activation: NOW,
        progress: 0.75,
        sides: [{ rewards: [] }, { rewards: [{ item: "Fieldron", count: 3 }] }],
      },
    ]);
    expect(alerts.isDamaged).toBe(true);
    expect(bounties.entries[0].jobs.map(({ only }) => only)).toEqual(["day", "night", undefined]);
  });

  test.each([
    [0, 1],
    [1, 2],
    [3, 8],
    [50, 15],
  ])("after %i failures it is asked again in %i minutes", (failures, minutes) => {
    const isDue = (after) => isPollDue({ triedAt: NOW, failures }, NOW + after);
    expect([isDue(minutes * MINUTE - 1), isDue(minutes * MINUTE), isDue(-1)]).toEqual([
      false,
      true,
      true,
    ]);
  });
});

test("the arbitration schedule is read whatever its line ends, from the hour that is on", () => {
  const text = "1798801200,SolNode1\r\n1798808400,SolNode3\r\n\r\nnoise\r1798804800, SolNode2";
  expect(nextArbitrations(readArbitrations(text, 0, NOW + DAY), NOW + MINUTE, 5)).toEqual([
    { nodeId: "SolNode2", start: NOW, end: NOW + HOUR },
    { nodeId: "SolNode3", start: NOW + HOUR, end: NOW + 2 * HOUR },
  ]);
});

test("names are translated in one script, and new ones as far as their parts are known", () => {
  const files = worldNameFiles({
    "/Lotus/Weapons/ClanTech/Chemical/RocketLauncher": { zh: { name: "食人女魔" } },
  });
  const names = (locale, ...english) =>
    english.map((name) => translate(JSON.parse(files[`world-${locale}`].toString()), name));
  expect(
    names(
      "zh-CN",
      "Mobile Defense",
      "Ogris Blueprint",
      "Newtown (Earth)",
      "Road To Tau",
      "constructor",
    ),
  ).toEqual(["移动防御", "食人女魔 蓝图", "Newtown (地球)", "Road To Tau", "constructor"]);
  expect(names("zh-TW", "MOBILE DEFENSE", "Axi")).toEqual(["移動防禦", "後紀"]);
  expect(names("zh-CY", "Grineer")).toEqual(["克隆尼"]);
  expect(names("zh-CN", "Sealed Armor", "Kill 75 Scaldra Troops with Abilities")).toEqual([
    "密闭装甲",
    "使用技能击杀 75 名炽蛇军",
  ]);
  expect(names("en", "Paladin Prime", "T1 Void Projection Nova Trinity Vault A Bronze")).toEqual([
    "Oberon Prime",
    "Lith K4 Relic",
  ]);
  expect(names("en", "Mot (Void)", "Forma Blueprint")).toEqual(["Mot (Void)", "Forma Blueprint"]);
});
