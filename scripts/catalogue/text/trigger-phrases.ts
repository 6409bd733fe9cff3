/** What a card's words say of how its bonus is earned and how long it lasts. */
import type { AnyStat, Effect } from "#engine/model/effects/effects.ts";
import { eventOf } from "#engine/model/effects/triggers.ts";
import { type TriggerRow, withTrigger } from "../effect-rows.ts";
import { tidy } from "../package.ts";

export const CHANCE = /([\d.]+)% chance for /;
/** Not the time that it takes to earn the bonus: "Hold Wall Latch for 2s to gain…". */
export const DURATION = / for ([\d.]+) ?(?:s|secs|seconds)\b(?! to gain)\.?/;

/** Each row is given the number that its pattern captures. A later row overrides an earlier one. */
const PHRASES: [RegExp, (number: number) => TriggerRow][] = [
  [CHANCE, (percent) => ({ chance: tidy(percent / 100) })],
  [DURATION, (seconds) => ({ seconds })],
  [/next (?:Warframe )?(?:Ability )?cast/i, () => ({ until: "nextCast" })],
  [/Resets when the same ability is recast/, () => ({ until: "repeatedCast" })],
  [/Cannot refresh while active/, () => ({ refreshes: false })],
  [/an additional ([\d.]+)s Tennokai opportunity/, (seconds) => ({ seconds })],
  [/Resets upon reloading/, () => ({ until: "reload" })],
  [/your next Heavy Attack/, () => ({ only: "lightAttack", until: "heavyAttack" })],
  [/your next (\d+) shots/, (shots) => ({ shots })],
  [/Taking damage will consume a stack/, () => ({ until: "damaged" })],
  [/During a Wall Latch/, () => ({ until: "latchEnds" })],
  [/^On Melee Kill/, () => ({ only: "melee" })],
  [/If (\d+) pellets are headshots/, (count) => ({ count })],
  [
    /per shot landed with current Magazine/,
    () => ({ event: "hit", only: "lastMagazine", until: "reload" }),
  ],
  [/using abilities to inflict Heat/, () => ({ event: "abilityStatus", only: "heat" })],
  [
    /strike (\d+) or more enemies with a single projectile/,
    (count) => ({ event: "hit", only: "punchThrough", count }),
  ],
];

/** Adds the trigger that the text describes to each effect that waits for an event. */
export function withTriggersIn<Of extends AnyStat>(
  text: string,
  effects: Effect<Of>[],
): Effect<Of>[] {
  // The time after "CURSE:" is that of the drawback.
  const [ofBonus] = text.split("CURSE:");
  const row: TriggerRow = {};
  for (const [pattern, read] of PHRASES) {
    const match = pattern.exec(ofBonus);
    if (match) Object.assign(row, read(Number(match[1])));
  }
  return effects.map((item) =>
    row.event || eventOf(item.when[0]) ? withTrigger(item, row) : item,
  );
}
