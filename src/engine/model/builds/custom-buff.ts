import { type ActiveBuff, activateBuff } from "./buffs.ts";
import { type Build, withBuff } from "./build.ts";
import { type CustomStat, MAX_CUSTOM_STATS } from "./custom-mod.ts";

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

/** Sets these stats of the build's custom buff, and keeps its others. */
export function withCustomStats<Own extends Build>(build: Own, stats: readonly CustomStat[]): Own {
  if (stats.length === 0) return build;
  const others = (build.buffs.find(({ buff }) => buff.id === CUSTOM_BUFF_ID)?.buff.effects ?? [])
    .filter(({ stat }) => !stats.some((own) => own.stat === stat))
    .map(({ stat, fixed }) => ({ stat, value: fixed }));
  return withBuff(build, customBuff([...stats, ...others].slice(0, MAX_CUSTOM_STATS)));
}
