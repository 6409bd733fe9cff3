import { type ActiveBuff, activateBuff } from "../loadout/buffs.ts";
import type { CustomStat } from "./custom-mod.ts";

export const CUSTOM_BUFF_ID = "own";

export const customBuff = (stats: readonly CustomStat[]): ActiveBuff =>
  activateBuff({
    id: CUSTOM_BUFF_ID,
    name: "Custom Buff",
    owner: "",
    group: "other",
    targets: [],
    effects: stats.map(({ stat, value }) => ({
      stat,
      fixed: value,
      perPower: 0,
      perLayer: 0,
      byLayer: [],
    })),
    dated: false,
  });
