/** A listing of warframe.market, as its JSON is pasted. It is written out as a card and read like any other. */

import * as v from "valibot";
import { parseJson } from "#engine/shared/json.ts";

const Listing = v.object({
  weapon_url_name: v.string(),
  name: v.optional(v.string(), ""),
  attributes: v.array(v.object({ url_name: v.string(), value: v.number(), positive: v.boolean() })),
  mastery_level: v.optional(v.number()),
  re_rolls: v.optional(v.number()),
  mod_rank: v.optional(v.number()),
  polarity: v.optional(v.string(), ""),
});

const Pasted = v.union([
  Listing,
  v.pipe(
    v.object({ item: Listing }),
    v.transform(({ item }) => item),
  ),
]);

type Attribute = v.InferOutput<typeof Listing>["attributes"][number];

/** `positive` means helpful, and sellers type the sign as they please. */
function lineOf({ url_name, value, positive }: Attribute, isMelee: boolean): string {
  // One attribute stands for a gun's stat and a melee weapon's: fire_rate_/_attack_speed.
  const label = (url_name.split("_/_").at(isMelee ? -1 : 0) ?? "").replace(/_/g, " ");
  const isFaction = label.startsWith("damage vs");
  if (isFaction && value > 0 && value < 2) return `x${value.toFixed(2)} ${label}`;
  return `${positive === (label === "recoil") ? "-" : "+"}${Math.abs(value)}${isFaction ? "%" : ""} ${label}`;
}

/** Undefined where the text is no listing. */
export function listingAsCard(text: string, isMelee: (weapon: string) => boolean) {
  const parsed = v.safeParse(Pasted, parseJson(text));
  if (!parsed.success) return undefined;
  const { weapon_url_name, name, attributes, mastery_level, re_rolls, mod_rank, polarity } =
    parsed.output;
  const weapon = weapon_url_name.replace(/_and_|_/g, " ");
  return [
    `${weapon} ${name}`,
    ...attributes.map((attribute) => lineOf(attribute, isMelee(weapon))),
    `MR ${mastery_level ?? ""}`,
    `rolls: ${re_rolls ?? ""}, rank: ${mod_rank ?? ""}, ${polarity}`,
  ].join("\n");
}
