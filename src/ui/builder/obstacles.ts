/** What stands in Auto-fill's way, whatever it fills. */
import { t } from "@lingui/core/macro";
import type { Host } from "#engine/catalogue/types.ts";
import type { Build } from "#engine/loadout/build.ts";
import { conflicts, isLegal } from "#engine/loadout/fit.ts";
import { freeSlots } from "#engine/loadout/loadout.ts";
import { withModsFreed } from "#engine/model/pins.ts";
import type { Question } from "#engine/optimiser/question.ts";

export function obstacleIn<Own extends Build>(host: Host, { build, owned }: Question<Own>) {
  if (!isLegal(host, build.loadout)) {
    const problems = conflicts(host, build.loadout);
    const loadout = build.loadout.map((item, slot) => (problems[slot] ? null : item));
    return {
      text: t`Remove the marked mods first: the game would not allow this build.`,
      cure: { label: t`Remove them`, build: { ...build, loadout } },
    };
  }
  return owned.length === 0 && build.loadout.includes(null)
    ? { text: t`None of your mods can go in here. Check “My mods”.` }
    : undefined;
}

export const freedIfFull = <Own extends Build>(host: Host, asked: Build, build: Own) =>
  host.slots[0].kind === "mod" && freeSlots(host, asked.loadout, "mod").length === 0
    ? withModsFreed(build)
    : undefined;
