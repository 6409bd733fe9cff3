import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type { BuffGroup } from "#engine/model/catalogue/types.ts";
import type { Preset } from "#engine/model/effects/conditions.ts";

export const PRESET_LABELS: Record<Preset, MessageDescriptor> = {
  none: msg`None`,
  typical: msg`Typical`,
  full: msg`Full`,
};

export const BUFF_GROUP_LABELS: Record<BuffGroup, MessageDescriptor> = {
  baseDamage: msg`Base damage`,
  totalDamage: msg`Total damage`,
  element: msg`Element`,
  critical: msg`Critical`,
  speed: msg`Speed`,
  team: msg`Team`,
  companion: msg`Companion`,
  shard: msg`Archon shard`,
  other: msg`Other`,
};
