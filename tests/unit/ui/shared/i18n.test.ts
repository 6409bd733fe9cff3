import { expect, test } from "vitest";
import { formatChange, formatNumber } from "#ui/shared/i18n/format.ts";
import { matchLocale } from "#ui/shared/i18n/locales.ts";

test("a language tag picks the nearest locale", () => {
  expect(
    ["en-GB", "zh", "zh-SG", "zh-HK", "zh-Hant", "zh-Hans-HK", "ZH_cy", "fr", null].map(
      matchLocale,
    ),
  ).toEqual(["en", "zh-CN", "zh-CN", "zh-TW", "zh-TW", "zh-CN", "zh-CY", undefined, undefined]);
});

test("numbers are rounded and grouped, and a change has a sign", () => {
  expect([formatNumber(1.005), formatNumber(-0.001), formatNumber(1234.5678, 3)]).toEqual([
    "1.01",
    "0",
    "1,234.568",
  ]);
  expect([0.574, -0.2, 1.65, 395].map(formatChange)).toEqual(["+57.4%", "−20%", "+165%", "×396"]);
});
