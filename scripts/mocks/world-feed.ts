/** A made-up reply in the shape of api.warframestat.us, with its quirks, as of `now`. */

import { DAY, HOUR, MINUTE } from "#engine/shared/time.ts";
import { stretchesAfter } from "#engine/world/cycles.ts";

export function worldFeed(now: number) {
  const iso = (time: number) => new Date(time).toISOString();
  const lasting = (id: string, length: number) => ({
    id,
    activation: iso(now - HOUR),
    expiry: iso(now + length),
  });
  const reward = (type: string, count: number) => ({
    items: [],
    countedItems: [{ type, count }],
    credits: 0,
  });
  const fissure = (tier: string, missionType: string, node: string, minutes: number) => ({
    ...lasting(node, minutes * MINUTE),
    node,
    tier,
    missionType,
    enemy: "Grineer",
    isHard: false,
    isStorm: false,
  });
  const [dawn] = stretchesAfter({ cycle: "cetus", state: "day" }, now, 1);

  return {
    timestamp: iso(now),
    sortie: {
      ...lasting("sortie", 9 * HOUR),
      boss: "Captain Vor",
      faction: "Grineer",
      variants: [{ node: "Ara (Mars)", missionType: "Rescue", modifier: "Eximus Stronghold" }],
      missions: [],
    },
    archonHunt: {
      ...lasting("hunt", 3 * DAY),
      boss: "Archon Amar",
      faction: "Narmer",
      variants: [],
      missions: [{ node: "War (Mars)", type: "Assassination" }],
    },
    alerts: [
      {
        ...lasting("alert", 50 * MINUTE),
        mission: {
          node: "Lith (Earth)",
          type: "Defense",
          faction: "Grineer",
          reward: { items: ["Forma Blueprint"], countedItems: [], credits: 10_000 },
          minEnemyLevel: 20,
          maxEnemyLevel: 30,
        },
      },
    ],
    news: [
      { id: "pinned", message: "Read the wiki", link: "https://example.com/wiki", date: iso(0) },
      {
        id: "hotfix",
        message: "A hotfix is out",
        link: "https://example.com/hotfix",
        date: iso(now - DAY),
        translations: { zh: "热修已发布", tc: "熱修已發布" },
      },
    ],
    fissures: [
      fissure("Axi", "Survival", "Mot (Void)", 80),
      fissure("Lith", "Capture", "Hepit (Void)", 10),
      { ...fissure("Axi", "Disruption", "Apollo (Lua)", 45), isHard: true },
      { ...fissure("Neo", "Skirmish", "Nu-gua Mines (Neptune)", 60), isStorm: true },
    ],
    invasions: [
      {
        id: "siege",
        activation: iso(now - DAY),
        node: "Kiliken (Venus)",
        attacker: { faction: "Corpus", reward: reward("Fieldron", 3) },
        defender: { faction: "Grineer", reward: reward("Detonite Injector", 3) },
        completion: 62.5,
        completed: false,
      },
      {
        id: "over",
        node: "Lex (Ceres)",
        attacker: { faction: "Infested" },
        defender: { faction: "Grineer", reward: reward("Mutagen Mass", 1) },
        completion: -0.1,
        completed: true,
      },
    ],
    syndicateMissions: [
      { ...lasting("veil", DAY), syndicate: "Red Veil", jobs: [] },
      {
        ...lasting("ostrons", dawn.start - now),
        syndicate: "Ostrons",
        jobs: [
          {
            type: "Cull the Enemy",
            enemyLevels: [5, 15],
            standingStages: [400, 400, 600],
            rewardPool: ["Pattern Mismatch. Results inaccurate."],
          },
          {
            type: "Bring Them Home (Narmer)",
            enemyLevels: [50, 70],
            standingStages: [800, 1580],
            timeBound: "day",
          },
        ],
      },
    ],
    voidTrader: {
      ...lasting("trader", DAY),
      location: "Strata Relay (Earth)",
      inventory: [
        { item: "Primed Flow", ducats: 350, credits: 110_000 },
        { item: "Prisma Sigil", ducats: 50, credits: 50_000 },
        { item: "Prisma Gorgon", ducats: 600, credits: 50_000 },
      ],
    },
    nightwave: {
      activeChallenges: [
        {
          ...lasting("daily", 2 * DAY),
          title: "Saver",
          desc: "Pick up 15,000 Credits",
          reputation: 1000,
          isDaily: true,
        },
      ],
    },
    steelPath: { rotation: [{ name: "Umbra Forma Blueprint", cost: 150 }], evergreens: [] },
    duviriCycle: {
      ...lasting("duviri", HOUR),
      activation: iso(now),
      choices: [
        { categoryKey: "EXC_NORMAL", choices: ["Loki", "Mag", "Rhino"] },
        {
          categoryKey: "EXC_HARD",
          choices: ["Lex", "Magistar", "Boltor", "Bronco", "CeramicDagger"],
        },
      ],
    },
    archimedeas: ["C T_ L A B", "C T_ H E X"].map((typeKey) => ({
      ...lasting(typeKey, 3 * DAY),
      typeKey,
      missions: [
        {
          faction: "Techrot",
          missionType: "Alchemy",
          deviation: { name: "Sealed Armor", description: "[PH] Sealed Armor Desc" },
          risks: [
            {
              name: "Hostile Regeneration",
              description: "Enemy health slowly regenerates.",
              isHard: true,
            },
          ],
        },
      ],
      personalModifiers: [
        { name: "Abbreviated Abilities", description: "Ability durations reduced by 50%." },
      ],
    })),
    calendar: {
      ...lasting("calendar", 3 * DAY),
      season: "Spring",
      days: [
        {
          date: "1999-04-06T00:00:00.000Z",
          events: [{ challenge: { title: "Ex-Eximus", description: "Kill 30 Eximus" } }],
        },
        { date: "1999-04-10T00:00:00.000Z", events: [] },
        {
          date: "1999-04-11T00:00:00.000Z",
          events: [{ reward: "Archon Crystal Boreal" }, { reward: "Forma" }],
        },
      ],
    },
    vaultTrader: {
      ...lasting("varzia", 20 * DAY),
      location: "Maroo's Bazaar (Mars)",
      inventory: [
        { item: "M P V Oberon Prime Single Pack", ducats: 6, credits: null },
        {
          item: "Paladin Prime",
          uniqueName: "/Lotus/StoreItems/Powersuits/Paladin/PaladinPrime",
          ducats: 3,
          credits: null,
        },
      ],
    },
    dailyDeals: [
      {
        ...lasting("deal", 20 * HOUR),
        item: "Cestra",
        originalPrice: 175,
        salePrice: 87,
        total: 80,
        sold: 10,
      },
    ],
    arbitration: { node: "SolNode000", expiry: "+275760-09-13T00:00:00.000Z" },
  };
}

/** A day of browse.wf's schedule: Hydron in the hour of `now`, and Mot in the others. */
export const arbitrationSchedule = (now: number) =>
  Array.from({ length: 24 }, (_, hour) => {
    const start = (Math.floor(now / HOUR) + hour - 1) * 3600;
    return `${start},${hour === 1 ? "SolNode195" : "SolNode409"}\n`;
  }).join("");
