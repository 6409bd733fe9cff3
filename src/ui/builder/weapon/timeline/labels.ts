import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type { TimelineColumn } from "#engine/combat/simulation/timeline.ts";
import { LAYER_LABELS } from "#ui/game/labels/enemies.ts";

export const COLUMN_LABELS: Record<TimelineColumn, MessageDescriptor> = {
  ...LAYER_LABELS,
  time: msg`Time (s)`,
  damage: msg`Damage`,
  ammo: msg`Ammo`,
  reload: msg`Reload`,
  dot: msg`DoT`,
  dead: msg`Dead`,
};
