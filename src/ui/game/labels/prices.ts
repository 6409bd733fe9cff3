import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type { PriceKind } from "#engine/rivens/prices/price-table.ts";
import type { Platform } from "#engine/shared/platforms.ts";
import type { FeedProblem } from "#net/sources.ts";

export const PLATFORM_NAMES: Record<Platform, string> = {
  pc: "PC",
  ps4: "PlayStation",
  xb1: "Xbox",
  swi: "Switch",
};

export const PRICE_KIND_LABELS: Record<PriceKind, MessageDescriptor> = {
  veiled: msg`Veiled`,
  unrolled: msg`Unrolled`,
  rerolled: msg`Rerolled`,
};

export const PRICE_PROBLEMS: Record<FeedProblem, MessageDescriptor> = {
  unreachable: msg`No price service can be reached. Prices will refresh when you are back online.`,
  timeout: msg`The price service did not answer within 15 seconds.`,
  refused: msg`The price service answered with an error.`,
  tooLarge: msg`The price service's reply was over the limit of 5 MB.`,
  corrupt: msg`The price service's reply was corrupt.`,
};
