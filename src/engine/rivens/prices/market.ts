/** Links to warframe.market, whose slugs were read from its riven lists of July 2026. */

const IRREGULAR_FAMILIES: Record<string, string> = {
  dark_split_sword: "dark_split_sword_(dual_swords)",
};

/** By riven stat. The market lists no spliced stat. */
const ATTRIBUTES: Record<string, string> = {
  criticalChance: "critical_chance",
  criticalDamage: "critical_damage",
  statusChance: "status_chance",
  statusDuration: "status_duration",
  heat: "heat_damage",
  cold: "cold_damage",
  toxin: "toxin_damage",
  electricity: "electric_damage",
  impact: "impact_damage",
  puncture: "puncture_damage",
  slash: "slash_damage",
  vsGrineer: "damage_vs_grineer",
  vsInfested: "damage_vs_infested",
  vsCorpus: "damage_vs_corpus",
  damage: "base_damage_/_melee_damage",
  meleeDamage: "base_damage_/_melee_damage",
  multishot: "multishot",
  fireRate: "fire_rate_/_attack_speed",
  attackSpeed: "fire_rate_/_attack_speed",
  magazine: "magazine_capacity",
  reloadSpeed: "reload_speed",
  ammoMax: "ammo_maximum",
  punchThrough: "punch_through",
  zoom: "zoom",
  projectileSpeed: "projectile_speed",
  recoil: "recoil",
  range: "range",
  initialCombo: "channeling_damage",
  heavyEfficiency: "channeling_efficiency",
  comboDuration: "combo_duration",
  slideCritChance: "critical_chance_on_slide_attack",
  finisherDamage: "finisher_damage",
  extraComboChance: "chance_to_gain_extra_combo_count",
};

export const slugOf = (name: string) =>
  name.toLowerCase().replace(/&/g, "and").replace(/[()]/g, "").replace(/[ -]/g, "_");

export const itemLink = (slug: string) =>
  `https://warframe.market/items/${encodeURIComponent(slug)}`;

export function familySlug(family: string): string {
  const slug = slugOf(family);
  return IRREGULAR_FAMILIES[slug] ?? slug;
}

/** The family's auctions, dearest first, narrowed to those with all of these buffs. */
export function auctionsLink(family: string, buffs: readonly string[] = []): string {
  const attributes = buffs.flatMap((stat) => ATTRIBUTES[stat] ?? []).map(encodeURIComponent);
  const query = [
    "type=riven",
    `weapon_url_name=${encodeURIComponent(familySlug(family))}`,
    ...(attributes.length > 0 ? [`positive_stats=${attributes.join(",")}`] : []),
    "polarity=any",
    "sort_by=price_desc",
  ];
  return `https://warframe.market/auctions/search?${query.join("&")}`;
}
