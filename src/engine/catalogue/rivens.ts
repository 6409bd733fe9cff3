import type { Condition } from "../effects/conditions.ts";
import type { Stat } from "../effects/stats.ts";

export interface RivenStat {
  id: string;
  stat: Stat;
  when: Condition[];
  doubledWhen?: Condition;
  prefix: string;
  suffix: string;
  /** By riven class. */
  base: Record<string, number>;
}

export interface Rivens {
  stats: RivenStat[];
}
