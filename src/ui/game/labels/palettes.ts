import { msg, t } from "@lingui/core/macro";
import type { Metric } from "#engine/tools/colour/distance.ts";
import { type Palette, placeOf } from "#engine/tools/colour/palette.ts";
import { formatNumber } from "#ui/shared/i18n/format.ts";
import { language } from "#ui/shared/i18n/language.ts";

export const SLOT_LABELS = {
  primary: msg({ message: "Primary", context: "colour" }),
  secondary: msg({ message: "Secondary", context: "colour" }),
  tertiary: msg({ message: "Tertiary", context: "colour" }),
  accents: msg({ message: "Accents", context: "colour" }),
  emissive: msg({ message: "Emissive", context: "colour" }),
  energy: msg({ message: "Energy", context: "colour" }),
};

export const AVAILABILITY_LABELS = {
  market: msg`Always in the Market`,
  vendor: msg`From a vendor's rotating stock, or a reward`,
  event: msg`From an event`,
  promotion: msg`From a promotion`,
  platform: msg`On one platform only`,
  unobtainable: msg`Cannot be obtained`,
  unknown: msg`Where it comes from is unknown`,
};

export const nameOf = ({ names }: Palette) => names[language.active];

export function describePlace(index: number): string {
  const { row, column } = placeOf(index);
  return t`Row ${row}, column ${column}`;
}

export const formatDistance = (distance: number, metric: Metric) =>
  `${metric === "rgb" ? "ΔRGB" : "ΔE"} ${formatNumber(distance, 1)}`;
