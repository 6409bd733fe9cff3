/** The schemas of the shops and of what changes each week. */
import * as v from "valibot";
import { nameKey } from "#engine/shared/text.ts";
import { weekEnd } from "#engine/world/week/periods.ts";
import { circuitName } from "#engine/world/week/rotations.ts";
import type { Archimedea, Calendar } from "#engine/world/world-state.ts";
import { amount, description, detail, flag, list, name, shape, time } from "./fields.ts";

const price = v.nullish(amount, 0);

const ware = shape(
  { item: name, uniqueName: detail(name), ducats: price, credits: price },
  ({ item, uniqueName, ...prices }) => ({
    ...prices,
    // A name that the feed makes up for one of Varzia's packs starts with the letters of its folder.
    item: item.replace(/^M ?P ?V ?(?=[A-Z])/, ""),
    path: uniqueName,
  }),
);

export const trader = shape(
  { location: name, activation: time, expiry: time, inventory: v.array(ware) },
  ({ location, ...rest }) => ({ ...rest, node: location }),
);

export const deal = shape(
  {
    item: name,
    uniqueName: detail(name),
    expiry: time,
    originalPrice: amount,
    salePrice: amount,
    total: amount,
    sold: amount,
  },
  ({ item, uniqueName, expiry, originalPrice, salePrice, total, sold }) => ({
    item,
    path: uniqueName,
    expiry,
    price: salePrice,
    usualPrice: originalPrice,
    left: Math.max(0, total - sold),
  }),
);

/** The feed keeps the Circuit with Duviri's mood, whose dates are the mood's. */
export const circuit = v.pipe(
  shape(
    { activation: time, choices: v.array(v.object({ categoryKey: name, choices: v.array(name) })) },
    ({ activation, choices }) => {
      const of = (key: string) =>
        choices.find(({ categoryKey }) => categoryKey === key)?.choices.map(circuitName) ?? [];
      return { frames: of("EXC_NORMAL"), adapters: of("EXC_HARD"), expiry: weekEnd(activation) };
    },
  ),
  v.check(({ frames, adapters }) => frames.length > 0 && adapters.length > 0),
);

const modifier = { name, description: v.optional(description) };

const archimedeaMission = shape(
  {
    missionType: name,
    faction: name,
    deviation: v.object(modifier),
    risks: list(
      shape({ ...modifier, isHard: flag }, ({ isHard, ...risk }) => ({ ...risk, isElite: isHard })),
    ),
  },
  ({ missionType, faction, deviation, risks }) => ({
    type: missionType,
    faction,
    modifiers: [deviation, ...risks],
  }),
);

export const archimedea = shape(
  {
    // The public feed spells `CT_LAB` as `C T_ L A B`.
    typeKey: v.pipe(name, v.transform(nameKey), v.picklist(["ctlab", "cthex"])),
    expiry: time,
    missions: v.pipe(v.array(archimedeaMission), v.nonEmpty()),
    personalModifiers: list(v.object(modifier)),
  },
  ({ typeKey, ...rest }): Archimedea => ({
    ...rest,
    kind: typeKey === "ctlab" ? "deep" : "temporal",
  }),
);

const titled = shape(
  { title: name, description: v.optional(description) },
  ({ title, ...rest }) => ({ ...rest, name: title }),
);

/** An event of another kind, such as a birthday, is left out. */
const calendarEvent = shape(
  { challenge: v.optional(titled), upgrade: v.optional(titled), reward: v.optional(name) },
  ({ challenge, upgrade, reward }): Calendar["days"][number]["events"] => {
    if (challenge) return [{ ...challenge, kind: "challenge" }];
    if (upgrade) return [{ ...upgrade, kind: "override" }];
    return reward ? [{ name: reward, kind: "prize" }] : [];
  },
);

export const calendar = shape(
  {
    season: name,
    expiry: time,
    days: v.array(v.object({ date: time, events: list(calendarEvent) })),
  },
  ({ days, ...rest }): Calendar => ({
    ...rest,
    days: days
      .map(({ date, events }) => ({ date, events: events.flat() }))
      .filter(({ events }) => events.length > 0),
  }),
);
