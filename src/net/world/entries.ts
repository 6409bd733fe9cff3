/** One schema for each kind of entry in api.warframestat.us's world state. Unknown keys are allowed. */
import * as v from "valibot";
import { clamp, sum } from "#engine/shared/numbers.ts";
import type { Entries, Reward, SectionId } from "#engine/world/world-state.ts";
import { amount, description, detail, flag, id, list, name, shape, time } from "./fields.ts";
import { archimedea, calendar, circuit, deal, trader } from "./weekly-entries.ts";

/** What the feed writes in place of rewards that it could not look up. */
const FEED_ERROR = /pattern mismatch|results inaccurate/i;

const link = v.pipe(v.string(), v.trim(), v.url(), v.regex(/^https?:\/\//i));

const rewards = shape(
  {
    items: list(name),
    countedItems: list(v.object({ type: name, count: amount })),
    credits: v.nullish(amount, 0),
  },
  ({ items, countedItems, credits }): Reward[] => [
    ...countedItems.map(({ type, count }) => ({ item: type, count })),
    // Some versions of the feed list a counted item here too.
    ...items
      .filter((item) => !countedItems.some(({ type }) => type === item))
      .map((item) => ({ item, count: 1 })),
    ...(credits > 0 ? [{ item: "Credits", count: credits }] : []),
  ],
);

const side = shape({ faction: name, reward: v.nullish(rewards, {}) }, ({ faction, reward }) => ({
  faction,
  rewards: reward,
}));

const variant = shape(
  { node: name, missionType: name, modifier: detail(name) },
  ({ missionType, ...rest }) => ({ ...rest, type: missionType }),
);

const sortie = v.pipe(
  shape(
    {
      boss: name,
      faction: name,
      expiry: time,
      variants: list(variant),
      missions: list(v.object({ node: name, type: name })),
    },
    ({ variants, missions, ...rest }) => ({ ...rest, missions: [...variants, ...missions] }),
  ),
  v.check(({ missions }) => missions.length > 0),
);

const job = shape(
  {
    type: name,
    enemyLevels: v.array(amount),
    standingStages: v.array(amount),
    rewardPool: detail(v.array(name)),
    timeBound: detail(v.picklist(["day", "night"])),
  },
  ({ type, enemyLevels, standingStages, rewardPool = [], timeBound }) => ({
    name: type,
    only: timeBound,
    levels: enemyLevels,
    standing: sum(standingStages),
    rewards: [...new Set(rewardPool)].filter((reward) => !FEED_ERROR.test(reward)),
  }),
);

const offer = v.object({ name, cost: amount });

/** A schema gives undefined for a valid entry that is not shown. */
export const ENTRIES: { [Id in SectionId]: v.GenericSchema<unknown, Entries[Id] | undefined> } = {
  sortie,
  archonHunt: sortie,
  alerts: shape(
    {
      id,
      activation: time,
      expiry: time,
      mission: v.object({
        node: name,
        type: name,
        faction: name,
        reward: v.nullish(rewards, {}),
        minEnemyLevel: amount,
        maxEnemyLevel: amount,
      }),
    },
    ({ mission: { reward, minEnemyLevel, maxEnemyLevel, ...mission }, ...rest }) => ({
      ...rest,
      ...mission,
      levels: [minEnemyLevel, maxEnemyLevel],
      rewards: reward,
    }),
  ),
  news: shape(
    {
      id,
      message: v.string(),
      link: detail(link),
      date: detail(time),
      expiry: detail(time),
      translations: detail(v.object({ zh: detail(v.string()), tc: detail(v.string()) })),
    },
    ({ message, translations, date, ...rest }) =>
      message.trim()
        ? { ...rest, date: date || undefined, titles: { ...translations, en: message.trim() } }
        : undefined,
  ),
  fissures: shape(
    {
      id,
      activation: detail(time),
      expiry: time,
      node: name,
      tier: name,
      missionType: name,
      enemy: detail(name),
      isHard: v.boolean(),
      isStorm: v.boolean(),
    },
    ({ missionType, enemy = "", isHard, isStorm, ...rest }) => ({
      ...rest,
      type: missionType,
      faction: enemy,
      isSteelPath: isHard,
      isRailjack: isStorm,
    }),
  ),
  invasions: shape(
    {
      id,
      node: name,
      activation: detail(time),
      attacker: side,
      defender: side,
      completion: amount,
      completed: v.boolean(),
    },
    ({ attacker, defender, completion, completed, ...rest }) =>
      completed
        ? undefined
        : { ...rest, sides: [attacker, defender], progress: clamp(completion / 100, 0, 1) },
  ),
  bounties: shape({ syndicate: name, expiry: time, jobs: v.array(job) }, (board) =>
    board.jobs.length > 0 ? board : undefined,
  ),
  trader,
  nightwave: shape(
    {
      id,
      expiry: time,
      title: name,
      desc: v.optional(description),
      reputation: detail(amount),
      isDaily: flag,
      isElite: flag,
    },
    ({ title, desc, reputation, isDaily, isElite, ...rest }): Entries["nightwave"] => ({
      ...rest,
      // A title that the feed makes up starts with the act's kind.
      title: title.replace(/^Season (Daily|Weekly( Hard| Permanent)?) /, ""),
      description: desc,
      standing: reputation,
      kind: isDaily ? "daily" : isElite ? "elite" : "weekly",
    }),
  ),
  steelPath: v.object({ rotation: v.pipe(v.array(offer), v.nonEmpty()), evergreens: list(offer) }),
  circuit,
  archimedeas: archimedea,
  calendar,
  varzia: trader,
  darvo: deal,
};
