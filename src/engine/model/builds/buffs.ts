import type { Buff, BuffEffect, Host } from "../catalogue/types.ts";
import { type AnyStat, effect, type Source } from "../effects/effects.ts";

export interface ActiveBuff {
  buff: Buff;
  power: number;
  layers: number;
}

export const MAX_BUFF_POWER = 10_000;

/** A buff without targets is for every weapon. */
export const buffApplies = ({ tags }: Host, { targets }: Buff) =>
  targets.length === 0 || targets.some((tag) => tags.includes(tag));

export const activateBuff = (buff: Buff): ActiveBuff => ({
  buff,
  power: buff.power?.initial ?? 0,
  layers: buff.layers?.initial ?? 1,
});

function sourceOf<Of extends AnyStat>(
  { buff, power, layers }: ActiveBuff,
  own: BuffEffect<Of>[],
): Source<Of> {
  const effects = own.map(({ stat, fixed, perPower, perLayer, byLayer, trigger }) => {
    const value = fixed + perPower * power + perLayer * layers + (byLayer[layers - 1] ?? 0);
    return effect(stat, value, trigger && { trigger });
  });
  return { kind: "buff", key: buff.id, name: buff.name, effects: layers > 0 ? effects : [] };
}

export const buffSource = (active: ActiveBuff) => sourceOf(active, active.buff.effects);

export const unitBuffSource = (active: ActiveBuff) =>
  sourceOf(active, active.buff.unitEffects ?? []);
