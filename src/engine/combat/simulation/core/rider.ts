import type { Strike } from "../../crowd/reach.ts";
import type { Blow } from "../../rules/common/blow.ts";
import type { Foe } from "../../rules/common/rule-set.ts";
import type { Form, Part } from "./form.ts";

/** One instance of a weapon's damage on one enemy. The object is used again, so keep no hold of it. */
export interface Hit {
  form: Form;
  part: Part;
  foe: Foe;
  /** How the shot reached this enemy. A `copy` is made by a rider. */
  by: Strike["by"] | "copy";
  /** Its multiple of a plain pellet: the shot's strength, falloff and merged pellets. */
  weight: number;
  /** The pellets that a beam merges into it. */
  merged: number;
  onHead: boolean;
  /** What riders have added to its critical chance. */
  critBonus: number;
  /** The rest are set once it has landed. */
  tier: number;
  /** Before damage types and the enemy's defences. */
  damage: number;
  /** The statuses that it has caused, one bit each. */
  caused: number;
}

/** Something that follows a hit, a status or a death, such as an arcane's extra damage. */
export interface Rider {
  /** A new fight starts. */
  reset?(): void;
  beforeShot?(form: Form): void;
  onMiss?(): void;
  /** It may still change the stacks that the hit is worked out with. */
  beforeHit?(hit: Hit): void;
  /** For each status that a hit causes, after it is on the enemy. */
  onStatus?(hit: Hit, type: number): void;
  /** After the hit's statuses. The enemy may be dead. */
  afterHit?(hit: Hit): void;
  onTick?(foe: Foe, type: number): void;
  /** The enemy still has its statuses. */
  onKill?(foe: Foe, blow: Blow): void;
}

export type Hooks = { [Name in keyof Rider]-?: NonNullable<Rider[Name]>[] };

export const noHooks = (): Hooks => ({
  reset: [],
  beforeShot: [],
  onMiss: [],
  beforeHit: [],
  onStatus: [],
  afterHit: [],
  onTick: [],
  onKill: [],
});

/** Kept as one list for each moment, so that a build pays only for the riders that it has. */
export function addRider(hooks: Hooks, rider: Rider): void {
  for (const name of Object.keys(hooks) as (keyof Rider)[]) {
    const hook = rider[name];
    if (hook) (hooks[name] as unknown[]).push(hook.bind(rider));
  }
}
