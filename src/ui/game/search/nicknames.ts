import { ownEntry } from "#engine/shared/records.ts";

/** What players type in place of a name. The Chinese game leaves frames in English, so each has a nickname. Model-labelled. */
const NICKNAMES: Record<string, string[]> = {
  "Condition Overload": ["CO"],
  "Blood Rush": ["BR"],
  "Weeping Wounds": ["WW"],
  "Hunter Munitions": ["HM"],
  "Corrosive Projection": ["CP"],
  Atlas: ["土甲"],
  Baruuk: ["武僧"],
  Chroma: ["龙甲"],
  Dante: ["但丁"],
  Ember: ["火鸡"],
  Equinox: ["阴阳"],
  Excalibur: ["咖喱", "圣剑"],
  Frost: ["冰男"],
  Gara: ["玻璃"],
  Garuda: ["血妈"],
  Gauss: ["高斯"],
  Grendel: ["肥宅"],
  Gyre: ["电妹"],
  Harrow: ["主教"],
  Hildryn: ["母牛"],
  Hydroid: ["水男"],
  Inaros: ["沙甲"],
  Ivara: ["弓妹"],
  Khora: ["猫甲"],
  Limbo: ["小明"],
  Loki: ["洛基"],
  Mag: ["磁妹"],
  Mesa: ["女枪"],
  Mirage: ["小丑"],
  Nekros: ["摸尸"],
  Nezha: ["哪吒"],
  Nidus: ["蛆甲"],
  Oberon: ["奶爸"],
  Octavia: ["DJ"],
  Protea: ["茶妹"],
  Revenant: ["夜灵甲"],
  Rhino: ["牛甲"],
  Saryn: ["毒妈"],
  Titania: ["蝶妹"],
  Trinity: ["奶妈"],
  Valkyr: ["瓦喵"],
  Vauban: ["工程"],
  Volt: ["电男"],
  Voruna: ["狼妹"],
  Wisp: ["花妈"],
  Wukong: ["猴子", "悟空"],
  Yareli: ["水妹"],
  Zephyr: ["鸟姐"],
};

/** A Prime or an Umbra has its frame's, with that word after it. */
export function nicknamesOf(english: string): string[] {
  const [, name = english, variant = ""] = /^(.+)( Prime| Umbra)$/.exec(english) ?? [];
  return (ownEntry(NICKNAMES, name) ?? []).map((nickname) => nickname + variant);
}
