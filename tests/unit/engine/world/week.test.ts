import { describe, expect, test } from "vitest";
import { DAY, HOUR, SECOND } from "#engine/shared/time.ts";
import { withAllSections, withKeptSections } from "#engine/world/current.ts";
import { minuteOfDay } from "#engine/world/wall-clock.ts";
import {
  ACTIVITIES,
  isTicked,
  progressOf,
  suits,
  tickOfTask,
  ticksOf,
} from "#engine/world/week/checklist.ts";
import { soonestFirst } from "#engine/world/week/next-changes.ts";
import { baroVisit, sortieEnd, WEEK } from "#engine/world/week/periods.ts";
import { TESHIN_WEEKS } from "#engine/world/week/rotation-tables.ts";
import {
  adapterWeek,
  archonAt,
  circuitWeeks,
  seasonAt,
  shardOf,
  teshinWeeks,
} from "#engine/world/week/rotations.ts";
import { readWorldState } from "#net/world/read-world-state.ts";
import { readGameTables } from "../../../../scripts/catalogue/game-tables.ts";
import { worldFeed } from "../../../../scripts/mocks/world-feed.ts";
import { fromRawFeed } from "../../../../src/server/feeds/raw-feed.ts";

/** A Friday. */
const NOW = Date.UTC(2027, 0, 1, 12);
const MONDAY = Date.UTC(2027, 0, 4);
const state = readWorldState(worldFeed(NOW));
const at = (moment) => Date.parse(`${moment}Z`);

describe("with no feed", () => {
  // Each row is of a recorded feed. The last is after the Steel Path's ninth week was added.
  test.each([
    [
      "2025-12-27T03:09",
      "Mesa Chroma Atlas",
      "Zylok Sibear Dread Despair Hate",
      "Boreal",
      "Spring",
      "2025-12-27T17:00",
      "2025-12-26T14:00",
    ],
    [
      "2026-01-30T02:56",
      "Excalibur Trinity Ember",
      "Lex Magistar Boltor Bronco Ceramic Dagger",
      "Nira",
      "Summer",
      "2026-01-30T17:00",
      "2026-02-06T14:00",
    ],
    [
      "2026-03-21T00:07",
      "Ivara Inaros Titania",
      "Bo Latron Furis Furax Strun",
      "Boreal",
      "Spring",
      "2026-03-21T16:00",
      "2026-03-20T13:00",
    ],
    [
      "2026-07-19T10:54",
      "Ash Frost Nyx",
      "Bo Latron Furis Furax Strun",
      "Nira",
      "Summer",
      "2026-07-19T16:00",
      "2026-07-24T13:00",
    ],
  ])(
    "the calendar gives what the game had at %s",
    (moment, frames, adapters, archon, season, sortie, baro) => {
      const now = at(moment);
      expect(
        ["frames", "adapters"].map((prizes) => circuitWeeks(prizes, now)[0].turn.join(" ")),
      ).toEqual([frames, adapters]);
      expect([archonAt(now), seasonAt(now)]).toEqual([`Archon ${archon}`, season]);
      expect([sortieEnd(now), baroVisit(now).activation]).toEqual([at(sortie), at(baro)]);
    },
  );

  test("the sortie ends at noon in Toronto on every day from 2020 to 2040", () => {
    const wrong = [];
    for (let day = Date.UTC(2020, 0); day < Date.UTC(2041, 0); day += DAY)
      if (minuteOfDay(sortieEnd(day), "America/Toronto") !== 12 * 60) wrong.push(new Date(day));
    expect(wrong).toEqual([]);
  });

  test("Teshin has the offers of the two recorded weeks, in WFCD's order", () => {
    const offer = (moment) => teshinWeeks(at(moment))[0].turn.name;
    expect([offer("2026-01-30T02:56"), offer("2026-03-21T00:07")]).toEqual([
      "Shotgun Riven Mod",
      "Rifle Riven Mod",
    ]);
    expect(TESHIN_WEEKS.turns).toEqual(readGameTables().steelPath.rotation);
  });

  test("each Archon has a shard, and a sortie's boss has none", () => {
    expect(
      ["Archon Amar", "Archon Nira", "Archon Boreal", "Captain Vor"].map(
        (boss) => shardOf(boss)?.split(" ")[0],
      ),
    ).toEqual(["Crimson", "Amber", "Azure", undefined]);
  });

  test("an adapter comes round every nine weeks", () => {
    const start = (moment) => adapterWeek("Latron", at(moment)).start;
    expect(start("2026-07-19T23:59")).toBe(at("2026-07-13T00:00"));
    expect(start("2026-07-20T00:00")).toBe(at("2026-09-14T00:00"));
    expect(adapterWeek("Hek", NOW)).toBeUndefined();
  });

  test("the sortie's day is 25 hours when summer time ends", () => {
    expect(sortieEnd(at("2026-10-31T16:00"))).toBe(at("2026-11-01T17:00"));
  });
});

describe("a feed corrects the calendar", () => {
  test("for the weeks after it too", () => {
    const first = (now, feed) => circuitWeeks("adapters", now, feed)[0].turn[0];
    expect([first(NOW), first(NOW, state), first(MONDAY, state)]).toEqual([
      "Vectis",
      "Lex",
      "Torid",
    ]);
    expect(archonAt(MONDAY + WEEK, withHunt(state, "Archon Amar"))).toBe("Archon Boreal");
  });

  test("with choices that the tables lack, for its own week only", () => {
    const feed = worldFeed(NOW);
    feed.duviriCycle.choices[1].choices = ["NewGun"];
    const [now, next] = circuitWeeks("adapters", NOW, readWorldState(feed));
    expect([now.turn, next.turn[0]]).toEqual([["New Gun"], "Braton"]);
  });

  const withHunt = (from, boss) => ({
    ...from,
    sections: { ...from.sections, archonHunt: { entries: [{ boss, expiry: MONDAY }] } },
  });
});

describe("a tick", () => {
  test.each([
    ["archonHunt", undefined, MONDAY],
    ["sortie", undefined, at("2027-01-01T17:00")],
    ["sortie", state, NOW + 9 * HOUR],
    ["baro", state, NOW + DAY],
    ["darvo", state, NOW + 20 * HOUR],
    ["nightwave", state, NOW + 2 * DAY],
  ])("of %s lasts to the end of its period (%#)", (activity, feed, end) => {
    const made = ticksOf(activity, NOW, feed);
    expect([end - 1, end].map((now) => isTicked(made, made[0].id, now))).toEqual([true, false]);
  });

  test("cannot be made while Baro is away, or for a period that only the feed knows", () => {
    expect(["baro", "darvo", "varzia", "nightwave"].flatMap((id) => ticksOf(id, NOW))).toEqual([]);
  });

  test("of Nightwave's old acts does not close the next week, which that feed knows nothing of", () => {
    const made = ticksOf("nightwave", NOW, state);
    const { open } = progressOf(ticksOf("nightwave", MONDAY, state), made, MONDAY);
    expect(open).toEqual([{ id: "nightwave", until: MONDAY + 7 * DAY }]);
  });

  test("of a task lasts the game's day, its week, or for good", () => {
    const due = (repeat) => progressOf([tickOfTask({ id: "a", repeat }, NOW)], [], NOW).due;
    expect(["daily", "weekly", "once"].map(due)).toEqual([Date.UTC(2027, 0, 2), MONDAY, undefined]);
  });
});

test("a new player is spared what they cannot do yet", () => {
  const listed = (stage) => ACTIVITIES.filter((activity) => suits(activity, stage));
  expect(listed("new")).toEqual(["baro", "nightwave", "frames", "darvo"]);
  expect(listed("starChart")).not.toContain("adapters");
  expect([listed("steelPath"), listed(undefined)]).toEqual([ACTIVITIES, ACTIVITIES]);
});

test("Baro moves ahead of the weekly things when he is about to leave", () => {
  const isAhead = (feed) =>
    soonestFirst(NOW, feed).indexOf("trader") < soonestFirst(NOW, feed).indexOf("circuit");
  expect([isAhead(undefined), isAhead(state)]).toEqual([false, true]);
});

test("a state that an earlier release stored still serves", () => {
  const { circuit, archimedeas, calendar, varzia, darvo, ...sections } = state.sections;
  const old = withAllSections({ ...state, sections });
  expect(Object.keys(old.sections).sort()).toEqual(Object.keys(state.sections).sort());
  expect(ticksOf("sortie", NOW, old)).toEqual(ticksOf("sortie", NOW, state));
  const broken = readWorldState({ ...worldFeed(NOW), calendar: "changed" });
  expect(withKeptSections(broken, old).sections.calendar).toEqual({ entries: [], isDamaged: true });
});

describe("the game's own feed gives what the public one does", () => {
  const date = (time) => ({ $date: { $numberLong: String(time) } });
  const lasting = (length) => ({
    _id: { $oid: "a" },
    Activation: date(NOW - HOUR),
    Expiry: date(NOW + length),
  });
  const choices = [
    { Category: "EXC_NORMAL", Choices: ["Loki", "Mag", "Rhino"] },
    { Category: "EXC_HARD", Choices: ["Lex", "Magistar", "Boltor", "Bronco", "CeramicDagger"] },
  ];
  const read = (raw) =>
    readWorldState(fromRawFeed({ Time: NOW / SECOND, ...raw }, readGameTables)).sections;

  test.each([
    { EndlessXpChoices: choices },
    {
      EndlessXpSchedule: [
        { Activation: date(MONDAY), Expiry: date(MONDAY + WEEK), CategoryChoices: [] },
        { Activation: date(MONDAY - WEEK), Expiry: date(MONDAY), CategoryChoices: choices },
      ],
    },
  ])("for the Circuit (%#)", (raw) => expect(read(raw).circuit).toEqual(state.sections.circuit));

  test("for the shops, the calendar and the Archimedeas", () => {
    const { darvo, varzia, calendar, archimedeas } = read({
      DailyDeals: [
        {
          ...lasting(20 * HOUR),
          StoreItem: "/Lotus/StoreItems/Weapons/Corpus/Pistols/CorpusMinigun/CorpusMinigun",
          OriginalPrice: 175,
          SalePrice: 87,
          AmountTotal: 80,
          AmountSold: 10,
        },
      ],
      PrimeVaultTraders: [
        {
          ...lasting(20 * DAY),
          Node: "TradeHUB1",
          Manifest: [
            {
              ItemType: "/Lotus/Types/StoreItems/Packages/MegaPrimeVault/MPVOberonPrimeSinglePack",
              PrimePrice: 6,
            },
          ],
        },
      ],
      KnownCalendarSeasons: [
        {
          ...lasting(3 * DAY),
          Season: "CST_SPRING",
          Days: [
            {
              day: 96,
              events: [
                { challenge: "/Lotus/Types/Challenges/Calendar1999/CalendarKillEximusHard" },
              ],
            },
            { day: 97, events: [{ type: "CET_BIRTHDAY" }] },
          ],
        },
      ],
      Conquests: [
        {
          ...lasting(3 * DAY),
          Type: "CT_HEX",
          Missions: [
            {
              faction: "FC_TECHROT",
              missionType: "MT_ALCHEMY",
              difficulties: [
                { deviation: "FortifiedFoes", risks: ["Voidburst"] },
                { deviation: "FortifiedFoes", risks: ["Voidburst", "RegeneratingEnemies"] },
              ],
            },
          ],
          Variables: ["TimeDilation"],
        },
      ],
    });
    const { sections } = state;
    expect(darvo.entries[0]).toEqual({ ...sections.darvo.entries[0], path: expect.any(String) });
    expect(varzia.entries[0].inventory[0]).toMatchObject({
      item: "Oberon Prime Single Pack",
      ducats: 6,
      credits: 0,
    });
    const [season] = sections.calendar.entries;
    expect(calendar.entries).toEqual([{ ...season, days: season.days.slice(0, 1) }]);
    const [{ missions, ...rest }] = archimedeas.entries;
    expect(sections.archimedeas.entries[1]).toMatchObject(rest);
    expect(missions[0].modifiers.map(({ name, isElite }) => [name, isElite])).toEqual([
      ["Sealed Armor", undefined],
      ["Postmortal Surges", false],
      ["Hostile Regeneration", true],
    ]);
  });
});
