/** The listings in a reply of warframe.market, as its JSON is pasted. Each is written out as trade text. */

import * as v from "valibot";
import { parseJson } from "#engine/shared/json.ts";
import { cleanText } from "#engine/shared/text.ts";

const Item = v.object({
  weapon_url_name: v.string(),
  name: v.nullish(v.string(), ""),
  attributes: v.array(v.object({ url_name: v.string(), value: v.number(), positive: v.boolean() })),
  mastery_level: v.nullish(v.number()),
  re_rolls: v.nullish(v.number()),
  mod_rank: v.nullish(v.number()),
  polarity: v.nullish(v.string(), ""),
});

const Auction = v.object({
  buyout_price: v.nullish(v.number()),
  starting_price: v.nullish(v.number()),
});

type Attribute = v.InferOutput<typeof Item>["attributes"][number];

/** `positive` means helpful, and sellers type the sign as they please. */
function statOf({ url_name, value, positive }: Attribute): string {
  const label = url_name.replace(/_/g, " ");
  const isFaction = label.startsWith("damage vs");
  if (isFaction && value > 0 && value < 2) return `x${value.toFixed(2)} ${label}`;
  return `${positive === (label === "recoil") ? "-" : "+"}${Math.abs(value)}${isFaction ? "%" : ""} ${label}`;
}

export interface MarketListing {
  text: string;
  /** It lacks a field, and `text` has only its names. */
  isDamaged?: boolean;
}

function listingOf(item: object, auction: unknown): MarketListing {
  const parsed = v.safeParse(Item, item);
  if (!parsed.success)
    return { text: JSON.stringify(item, ["weapon_url_name", "name"]), isDamaged: true };
  const { weapon_url_name, name, attributes, mastery_level, re_rolls, mod_rank, polarity } =
    parsed.output;
  const prices = v.is(Auction, auction) ? auction : {};
  const fields = {
    MR: mastery_level,
    rolls: re_rolls,
    rank: mod_rank,
    price: prices.buyout_price ?? prices.starting_price,
  };
  const details = [
    ...attributes.map(statOf),
    ...Object.entries(fields).flatMap(([word, value]) =>
      typeof value === "number" ? `${word}: ${value}` : [],
    ),
    polarity,
  ];
  return { text: `[${weapon_url_name.replace(/_and_|_/g, " ")} ${name}] ${details.join(", ")}` };
}

/** Deeper than any reply. */
const MOST_LEVELS = 8;

function listingsIn(json: unknown, parent: unknown, level: number): MarketListing[] {
  if (typeof json !== "object" || json === null || level > MOST_LEVELS) return [];
  if (!("weapon_url_name" in json))
    return Object.values(json).flatMap((inner) => listingsIn(inner, json, level + 1));
  // Liches and Sisters are sold in the same auctions.
  return "type" in json && (json.type === "lich" || json.type === "sister")
    ? []
    : [listingOf(json, parent)];
}

/** Takes one reply, or one to a row, with any words around it. Undefined for other text, and empty for a reply that is cut short. */
export function marketListings(text: string) {
  if (!text.includes("weapon_url_name")) return undefined;
  const objects = cleanText(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
  return listingsIn(parseJson(`[${objects.replace(/\} ?\{/g, "},{")}]`), undefined, 0);
}
