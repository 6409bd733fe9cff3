/** Why Auto-fill cannot start, for any kind of build. */
import { t } from "@lingui/core/macro";
import type { Build } from "#engine/model/builds/build.ts";
import { withModsFreed } from "#engine/model/builds/pins.ts";
import type { Host } from "#engine/model/catalogue/types.ts";
import { conflicts, isLegal } from "#engine/model/slots/fit.ts";
import { freeSlots } from "#engine/model/slots/slots.ts";
import type { Question } from "#engine/optimiser/search/question.ts";

export function obstacleIn<Own extends Build>(host: Host, { build, owned }: Question<Own>) {
  if (!isLegal(host, build.slots)) {
    const problems = conflicts(host, build.slots);
    const slots = build.slots.map((item, slot) => (problems[slot] ? null : item));
    return {
      text: t`Remove the marked mods first: the game would not allow this build.`,
      cure: { label: t`Remove them`, build: { ...build, slots } },
    };
  }
  return owned.length === 0 && build.slots.includes(null)
    ? { text: t`None of your mods can go in here. Check “My mods”.` }
    : undefined;
}

export const freedIfFull = <Own extends Build>(host: Host, asked: Build, build: Own) =>
  host.slots[0].kind === "mod" && freeSlots(host, asked.slots, "mod").length === 0
    ? withModsFreed(build)
    : undefined;
