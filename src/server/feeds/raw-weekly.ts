/** The shops and the weekly activities of Digital Extremes' feed, in the shape of api.warframestat.us. */
import { attempt } from "../shared/attempt.ts";
import { current, date, each, timed } from "./raw-entries.ts";
import type { RawNames } from "./raw-names.ts";
import type * as Raw from "./raw-types.ts";

const trader = (names: RawNames, { Node, Manifest = [], ...entry }: Raw.Trader) => ({
  ...timed(entry),
  location: names.node(Node),
  inventory: Manifest.map(({ ItemType, PrimePrice, RegularPrice }) => ({
    item: names.item(ItemType),
    uniqueName: ItemType,
    ducats: PrimePrice,
    credits: RegularPrice,
  })),
});

const deal = (names: RawNames, entry: Raw.Deal) => ({
  item: names.item(entry.StoreItem),
  uniqueName: entry.StoreItem,
  expiry: date(entry.Expiry),
  originalPrice: entry.OriginalPrice,
  salePrice: entry.SalePrice,
  total: entry.AmountTotal,
  sold: entry.AmountSold,
});

function circuit({ EndlessXpSchedule, EndlessXpChoices }: Raw.Feed, now: number) {
  const week = EndlessXpSchedule && current(EndlessXpSchedule, now);
  return {
    activation: week ? date(week.Activation) : new Date(now).toISOString(),
    choices: (week?.CategoryChoices ?? EndlessXpChoices)?.map(({ Category, Choices }) => ({
      categoryKey: Category,
      choices: Choices,
    })),
  };
}

function archimedea(names: RawNames, { Type, Expiry, Missions, Variables }: Raw.Conquest) {
  const modifier = (key: string) => ({
    name: names.item(key),
    description: names.description(key),
  });
  return {
    typeKey: Type,
    expiry: date(Expiry),
    missions: Missions.map(({ faction, missionType, difficulties: [usual, elite = usual] }) => ({
      faction: names.faction(faction),
      missionType: names.missionType(missionType),
      deviation: modifier(usual.deviation),
      risks: elite.risks.map((key) => ({ ...modifier(key), isHard: !usual.risks.includes(key) })),
    })),
    personalModifiers: Variables.map(modifier),
  };
}

function calendar(names: RawNames, { Season, Expiry, Days }: Raw.CalendarSeason) {
  const titled = (path?: string) =>
    path && { title: names.item(path), description: names.description(path) };
  return {
    season: Season.replace(/^CST_(.)(.*)/, (_, first, rest) => first + rest.toLowerCase()),
    expiry: date(Expiry),
    days: Days.map(({ day, events }) => ({
      date: new Date(Date.UTC(1999, 0, day)).toISOString(),
      events: events.map(({ challenge, upgrade, reward }) => ({
        challenge: titled(challenge),
        upgrade: titled(upgrade),
        reward: reward && names.item(reward),
      })),
    })),
  };
}

export const weeklySections = (names: RawNames, raw: Raw.Feed, now: number) => ({
  voidTrader: attempt(() => trader(names, current(raw.VoidTraders, now))),
  vaultTrader: attempt(() => trader(names, current(raw.PrimeVaultTraders, now))),
  dailyDeals: each(raw.DailyDeals, (entry) => deal(names, entry)),
  duviriCycle: attempt(() => circuit(raw, now)),
  archimedeas: each(raw.Conquests, (entry) => archimedea(names, entry)),
  calendar: attempt(() => calendar(names, current(raw.KnownCalendarSeasons, now))),
});
