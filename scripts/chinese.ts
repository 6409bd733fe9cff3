/** Our own texts are written in Simplified Chinese; the other two clients' are derived from them. */
import { readFileSync } from "node:fs";
import { Converter } from "opencc-js/cn2t";

export const CHINESE_LOCALES = ["zh-CN", "zh-TW", "zh-CY"] as const;
export type ChineseLocale = (typeof CHINESE_LOCALES)[number];

const toTaiwan = Converter({ from: "cn", to: "twp" });

/** 只 is 隻 only where it counts things. The converter also reads 最多只 as 多隻, "many". */
const ONLY = /(?<=[最至頂]多)隻|隻(?=[能有是要會限需剩])/g;

/** Where a client's word is not the converter's, keyed by the converter's. */
const WORDS: Record<ChineseLocale, Record<string, string>> = JSON.parse(
  readFileSync(new URL("../data/terms.json", import.meta.url), "utf8"),
).variants;

export function fromSimplified(text: string, locale: ChineseLocale): string {
  const converted = locale === "zh-TW" ? toTaiwan(text).replace(ONLY, "只") : text;
  // A Latin word is set off by spaces, which its Chinese replacement must not keep.
  return Object.entries(WORDS[locale]).reduce(
    (result, [from, to]) =>
      result.replace(new RegExp(/^\w+$/.test(from) ? ` ?${from} ?` : from, "g"), to),
    converted,
  );
}
